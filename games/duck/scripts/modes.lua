-- The ways to play, which are `modes` definitions, and how a flight starts.

local settings = require("base:settings")
local shop = require("base:shop")
local spawning = require("base:spawning")

---A run whose options name no mode is of this one.
local USUAL = "duck:flight"
---What stands in for a mode that a mod has deleted, or has taken with it.
local MISSING = { board = "main", duck = "duck:player" }

local modes = {}

---The mode of the latest flight, or else the first on Home.
---@return string id
function modes.latest()
  local id = run.seed() and (run.options().mode or USUAL)
  return id and defs.modes[id] and id or spawning.in_order("modes")[1] or USUAL
end

---The mode of the flight in progress: its id, the duck that flies it, and the score board that it enters.
---@return { id: string, duck: string, board: string }
function modes.current()
  local id = run.options().mode or USUAL
  local mode = defs.modes[id] or id == USUAL and MISSING or { duck = MISSING.duck }
  return { id = id, duck = mode.duck, board = mode.board or id }
end

---All that a flight needs of the settings and the save. These go into its replay, which the player may share.
---@param id string
---@return table
local function options_for(id)
  local options = { difficulty = settings.get("duck:difficulty"), outfit = shop.outfit() }
  for name, value in pairs(defs.modes[id] and defs.modes[id].options or {}) do
    options[name] = value
  end
  -- The online board takes only the options that the manifest lists, so the usual mode goes unnamed.
  options.mode = id ~= USUAL and id or nil
  return options
end

---@param id string
---@param options table
---@param seed? integer
local function start(id, options, seed)
  local plan = hook.run("start", { mode = id, options = options, seed = seed })
  if plan then
    run.start("play", plan.options, plan.seed)
  end
end

---Starts a flight, unless the `start` hook is cancelled.
---@param id? string The mode's full id; that of the latest flight by default.
function modes.start(id)
  if id and not defs.modes[id] then
    error(("there is no mode %q"):format(id), 2)
  end
  id = id or modes.latest()
  start(id, options_for(id))
end

---Flies a level of the latest flight again, with the same layout.
---@param level integer
function modes.practise(level)
  local id = modes.latest()
  local options = options_for(id)
  options.difficulty, options.level, options.practice = run.options().difficulty, level, true
  start(id, options, run.seed())
end

return modes
