-- The countdown, and the bombs that it drops.

local hooks = require("internal.hooks")
local mode = require("mode")

local SMALLEST_SCALE = 0.1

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

local function drop()
  local usual_scale = mode.rules().clock and 1 or state.controls.bomb_size
  local bomb = hooks.run("next_bomb", { x = state.bomb_x, scale = usual_scale })
  if bomb then
    local scale = math.max(SMALLEST_SCALE, bomb.scale)
    world.spawn("bomb", { x = bomb.x, y = -defs.entities.bomb.collider.radius * scale, scale = scale })
    emit("bomb_dropped", { x = bomb.x })
  end
end

---@param dt number
function bombs.tick(dt)
  if not bombs.are_on() then
    return
  end
  state.countdown = state.countdown - dt
  if state.countdown <= 0 then
    drop()
    bombs.restart()
  end
end

return bombs
