-- Records a finished game against the clock in the `stats`, by which the achievements unlock.

local mode = require("mode")
local stars = require("internal.stars")
local stats = require("base:stats")

local progress = {}

---A mod's mode may be far easier, so only the game's own count.
function progress.record()
  local rules = mode.rules()
  if not rules.clock or state.mode:find(":") then
    return
  end
  local earned = stars.earned(rules, state.score)
  stats.record("cube-catcher:stars", earned)
  stats.record("cube-catcher:cubes", state.tally.cubes)
  stats.record("cube-catcher:chain", state.best_chain)
  stats.record("cube-catcher:combo", state.best_combo)
  if mode.date() and mode.date() ~= save.last_day then
    save.last_day = mode.date()
    stats.record("cube-catcher:days")
  end
  if state.tally.threats == 0 then
    stats.record("cube-catcher:unhurt_stars", earned)
  end
end

return progress
