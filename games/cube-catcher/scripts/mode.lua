-- The way in which the game is being played: one of the `modes`, whose id is in `state.mode`.

local controls = require("internal.controls")
local daily = require("base:daily")
local def_scripts = require("base:def_scripts")

local OWN_PREFIX = "cube-catcher:"

---The usual mode, or another if a mod has deleted that.
local mode = { DEFAULT = defs.modes.free_play and "free_play" or next(defs.modes) }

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

---Starts a game. A daily one does not start until the date is known.
---@param id? string One of the `modes`.
function mode.start(id)
  id = mode.short(id or mode.DEFAULT)
  local def = definition(id)
  local date = def.daily and daily.today() or nil
  if def.daily and not date then
    return
  end
  local options = {}
  for _, more in ipairs({ def.options, def_scripts.call(def, "modes", "options") }) do
    for key, value in pairs(more) do
      options[key] = value
    end
  end
  options.mode = id
  options.date = date or options.date
  -- A replay has no save to read the controls from.
  options.controls = controls.saved()
  if scene.name() == "cube-catcher:results" then
    scene.pop()
  end
  run.start("play", options, date and daily.seed(date) or def_scripts.call(def, "modes", "seed"))
end

---Takes the mode of a new game from its run's options.
function mode.begin()
  local id = mode.short(run.options().mode or mode.DEFAULT)
  definition(id)
  state.mode = id
end

---The mode of the latest game.
---@return table?
function mode.current()
  return state.mode and defs.modes[state.mode]
end

---The mode to play again: that of the latest game, unless its mod has been switched off.
---@return string? id
function mode.latest()
  local def = mode.current()
  return def and not def_scripts.is_off(state.mode, def, "modes") and state.mode or nil
end

---The day of the latest game, if that was a daily run.
---@return string? date
function mode.date()
  return (mode.current() or {}).daily and run.options().date or nil
end

---The numbers in force.
---@return table
function mode.rules()
  local def = mode.current()
  return defs.rules[def and def.rules or "free_play"]
end

---Calls a function of the mode's script, if it has one.
---@param name "enter"|"tick"
---@param ... any
function mode.call(name, ...)
  def_scripts.call(mode.current() or {}, "modes", name, ...)
end

return mode
