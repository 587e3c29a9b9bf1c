-- The way in which the game is being played: one of the `modes`, whose id is in `state.mode`.

local daily = require("base:daily")
local def_scripts = require("base:def_scripts")
local settings = require("base:settings")
local shop = require("base:shop")
local upgrades = require("upgrades")

local OWN_PREFIX = "duck:"

---The usual mode, or another if a mod has deleted that.
local mode = { DEFAULT = defs.modes.main and "main" or next(defs.modes) }

---An id as `state.mode`, a run's options and the boards have it: bare for this game's own modes, and else in full.
---@param id string
---@return string
function mode.short(id)
  return id:sub(1, #OWN_PREFIX) == OWN_PREFIX and id:sub(#OWN_PREFIX + 1) or id
end

---@param id string
---@return table
local function definition(id)
  return defs.modes[id]
    or error(("there is no mode `%s`; write a mod's as `pack:id`"):format(tostring(id)), 3)
end

---All that a flight needs of the settings and the save. These go into its replay, which the player may share.
---@param id string
---@return table
local function options_for(id)
  local def = defs.modes[id]
  ---@type table<string, any>
  local options = def.upgrades == "own" and upgrades.options() or {}
  options.difficulty = settings.get("duck:difficulty")
  options.outfit = shop.outfit()
  options.players = def.pairs and state.has_second and 2 or nil
  options.date = def.daily and daily.today() or nil
  for _, more in ipairs({ def.options, def_scripts.call(def, "modes", "options") }) do
    for key, value in pairs(more) do
      options[key] = value
    end
  end
  -- The online board takes only the options that the manifest lists, so the usual mode goes unnamed.
  options.mode = id ~= mode.DEFAULT and id or nil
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
---@param id? string One of the `modes`.
function mode.start(id)
  id = mode.short(id or mode.DEFAULT)
  local def = definition(id)
  local options = options_for(id)
  local seed = options.date and daily.seed(options.date) or def_scripts.call(def, "modes", "seed")
  start(id, options, seed)
end

---Flies a level of the latest flight again, with the same layout.
---@param level integer
function mode.practise(level)
  local id = mode.latest() or mode.DEFAULT
  local options = options_for(id)
  options.difficulty, options.level, options.practice = run.options().difficulty, level, true
  options.date = run.options().date
  start(id, options, run.seed())
end

---Takes the mode of a new flight from its run's options.
function mode.begin()
  local id = mode.short(run.options().mode or mode.DEFAULT)
  definition(id)
  state.mode, state.date = id, run.options().date
end

---The mode of the latest flight. A flight outlasts the removal of its mode's mod, and then has none.
---@return table?
function mode.current()
  return state.mode and defs.modes[state.mode]
end

---The mode to play again: that of the latest flight, unless its mod has been switched off.
---@return string? id
function mode.latest()
  local def = mode.current()
  return def and not def_scripts.is_off(state.mode, def, "modes") and state.mode or nil
end

---Calls a function of the mode's script, if it has one.
---@param name "enter"|"tick"
---@param ... any
function mode.call(name, ...)
  def_scripts.call(mode.current() or {}, "modes", name, ...)
end

return mode
