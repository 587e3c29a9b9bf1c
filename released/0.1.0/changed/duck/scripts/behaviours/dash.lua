-- Throws the duck the way that it is steered, or else ahead, for as long as this entity lasts.

---Seconds. Keys that are pressed together never land together, so a direction may come this late.
local LATE_STEERING = 0.06

---@type Behaviour
local dash = {}

---@param entity Entity
local function aim(entity)
  local duck = assert(entity.parent, "a dash is spawned by an ability that is `attached`")
  local across, down = input.axis("across"), input.axis("down")
  if not duck.dash or across ~= 0 or down ~= 0 then
    local angle = math.atan2(down, across)
    duck.dash = { vx = math.cos(angle) * entity.speed, vy = math.sin(angle) * entity.speed }
  end
end

function dash.spawn(entity)
  aim(entity)
  fx.burst("impact_ring", world.position(entity))
end

function dash.tick(entity)
  if entity.age <= LATE_STEERING then
    aim(entity)
  end
end

function dash.remove(entity)
  entity.parent.dash = nil
end

return dash
