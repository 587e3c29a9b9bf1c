-- The countdown, and the bombs that it drops.

local mode = require("internal.mode")

local bombs = {}

---Picks when and where the next bomb drops. The stream is its own, so that dropping cubes cannot change it.
function bombs.restart()
  local rules, roll, width = mode.rules(), random.stream("bombs"), system.size()
  state.countdown = math.lerp(rules.shortest_countdown, rules.longest_countdown, roll())
  state.countdown_from = state.countdown
  state.bomb_x = math.lerp(rules.margin, width - rules.margin, roll())
end

---Whether the countdown is running. A game against the clock ignores the checkbox, and the slider too.
---@return boolean
function bombs.are_on()
  return mode.rules().clock ~= nil or state.controls.bombs
end

---@param dt number
function bombs.tick(dt)
  if not bombs.are_on() then
    return
  end
  state.countdown = state.countdown - dt
  if state.countdown <= 0 then
    local rules = mode.rules()
    local scale = rules.clock and 1 or state.controls.bomb_size
    world.spawn("bomb", { x = state.bomb_x, y = -defs.entities.bomb.collider.radius * scale, scale = scale })
    emit("bomb_dropped", { x = state.bomb_x })
    bombs.restart()
  end
end

return bombs
