-- A part of the pilot: sets the duck's speed from the keys or the stick.

---@type PilotBehaviour
local steer = {}

function steer.tick(duck, dt)
  if state.hearts == 0 then
    return
  end
  local across, down = input.axis("across", duck.player), input.axis("down", duck.player)
  local speed = duck.speed * state.boost.agility / math.max(1, math.sqrt(across * across + down * down))
  local ease = 1 - math.exp(-duck.response * dt)
  duck.vx = math.lerp(duck.vx, across * speed, ease)
  duck.vy = math.lerp(duck.vy, down * speed, ease)
end

return steer
