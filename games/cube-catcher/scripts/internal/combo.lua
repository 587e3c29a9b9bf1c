-- Catches in a row, and the multiplier that they earn.

local hooks = require("internal.hooks")
local mode = require("mode")

local combo = {}

function combo.begin()
  state.combo, state.best_combo, state.combo_left, state.multiplier = 0, 0, 0, 1
end

---Counts a catch that has scored.
function combo.extend()
  local rules = mode.rules()
  state.combo, state.combo_left = state.combo + 1, rules.combo_time
  state.best_combo = math.max(state.best_combo, state.combo)
  if state.combo % rules.combo_step == 0 and state.multiplier < rules.top_multiplier then
    state.multiplier = state.multiplier + 1
    emit("multiplier_raised", { multiplier = state.multiplier })
  end
end

function combo.finish()
  if state.combo > 0 then
    local ended = { length = state.combo, multiplier = state.multiplier }
    state.combo, state.combo_left, state.multiplier = 0, 0, 1
    emit("combo_ended", ended)
  end
end

---Ends the combo, unless a mod cancels that.
---@param cause "whiffed"|"early"|"threat"
---@param time number
function combo.miss(cause, time)
  if hooks.run("miss", { time = time, cause = cause }) then
    combo.finish()
  end
end

---@param dt number
function combo.tick(dt)
  state.combo_left = math.max(0, state.combo_left - dt)
  if state.combo_left == 0 then
    combo.finish()
  end
end

return combo
