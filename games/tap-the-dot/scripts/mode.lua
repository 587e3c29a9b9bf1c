-- The way in which the game is being played: one of the `modes`, whose id is in `state.mode`.

local daily = require("base:daily")
local def_scripts = require("base:def_scripts")
local saved_locks = require("internal.saved_locks")

local OWN_PREFIX = "tap-the-dot:"
local END_SCREENS = { ["tap-the-dot:results"] = true, ["tap-the-dot:lock_results"] = true }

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

---The level that a mode's next game is on.
---@param id string One of the `modes`.
---@return integer? level Nil for a mode that has no lock, and so keeps no level.
function mode.kept_level(id)
  return defs.rules[definition(id).rules].lock and saved_locks.get(mode.short(id)).level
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
  local options = { level = mode.kept_level(id) }
  for _, more in ipairs({ def.options, def_scripts.call(def, "modes", "options") }) do
    for key, value in pairs(more) do
      options[key] = value
    end
  end
  -- The usual mode's online board takes only runs with no options.
  options.mode = id ~= mode.DEFAULT and id or nil
  options.date = date or options.date
  if END_SCREENS[scene.name() or ""] then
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

---The mode of the game that is being played or has just ended. Between games there is none.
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

---The day of the present game, if it is a daily run.
---@return string? date
function mode.date()
  return (mode.current() or {}).daily and run.options().date or nil
end

---What a daily mode is called on one day.
---@param id string
---@param date string
---@return string
function mode.daily_title(id, date)
  return tr("dated", { name = tr(definition(id).name or "daily"), date = date })
end

---The numbers in force.
---@return table
function mode.rules()
  local def = mode.current()
  return defs.rules[def and def.rules or "main"]
end

---Calls a function of the mode's script, if it has one.
---@param name "enter"|"tick"
---@param ... any
function mode.call(name, ...)
  def_scripts.call(mode.current() or {}, "modes", name, ...)
end

return mode
