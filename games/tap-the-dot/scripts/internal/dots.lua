-- The kind of the dot that is on the ring, and its script.

local def_scripts = require("base:def_scripts")
local hooks = require("internal.hooks")

---What a dot is when no kind is due, or its own has been removed.
local ORDINARY =
  { worth = 1, size = 1, speed = 1, farther = 0, drift = 0, knocks = 0, knock_distance = 60, hold = 0 }

local dots = {}

---@param id string?
---@return table
function dots.definition(id)
  return id and defs.dots[id] or ORDINARY
end

---@return table
function dots.current()
  return dots.definition(state.dot_def)
end

---Whether the present dot has a `hint`, and is the first of its kind in this game.
---@return boolean
function dots.needs_hint()
  return dots.current().hint ~= nil and state.dealt[state.dot_def] == 1
end

---Calls a function of the present dot's script, if it has one.
---@param name "tick"|"hit"|"miss"
---@param ... any
---@return any result
function dots.call(name, ...)
  return def_scripts.call(dots.current(), "dots", name, ...)
end

---Lets the present dot's script change or cancel something, and then the hook of the same name.
---@param name "hit"|"miss"
---@param data table
---@return table? data Nil when it was cancelled.
function dots.run_hook(name, data)
  if dots.call(name, data) == false then
    return nil
  end
  return hooks.run(name, data)
end

return dots
