-- Throws the duck the way that it is steered, or else ahead, for as long as this entity lasts.

---@type Behaviour
local dash = {}

function dash.spawn(entity)
	local duck = assert(entity.parent, "a dash is spawned by an ability that is `attached`")
	local angle = math.atan2(input.axis("down"), input.axis("across"))
	duck.dash = { vx = math.cos(angle) * entity.speed, vy = math.sin(angle) * entity.speed }
	fx.burst("impact_ring", duck.x, duck.y)
	fx.burst("wing_puff", duck.x, duck.y, { count = 10, direction = math.deg(angle) + 180, scale = 1.6 })
end

function dash.remove(entity)
	entity.parent.dash = nil
end

return dash
