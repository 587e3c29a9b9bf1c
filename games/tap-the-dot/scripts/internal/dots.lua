-- The kinds of dot: which comes next, and what the present one is.

local def_scripts = require("base:def_scripts")
local hooks = require("internal.hooks")
local mode = require("mode")
local spawning = require("base:spawning")

---What a dot is when no kind is due, or its own has been removed.
local ORDINARY = { worth = 1, size = 1, speed = 1 }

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

---@param only string[]? With no list, all are allowed.
---@param id string
---@return boolean
local function allows(only, id)
  for _, listed in ipairs(only or { id }) do
    if mode.short(listed) == mode.short(id) then
      return true
    end
  end
  return false
end

---Picks by weight among the kinds that are due. The stream is its own, so that a new kind moves no dot.
---@return string?
function dots.pick()
  local in_mode = (mode.current() or {}).dots
  local due = {}
  for id, def in pairs(defs.dots) do
    local fits = def.from_level <= state.level and allows(def.modes, state.mode) and allows(in_mode, id)
    if fits and not def_scripts.is_off(id, def, "dots") then
      table.insert(due, { id = id, weight = def.weight })
    end
  end
  local picked = spawning.pick(due, random.stream("dots"))
  return picked and picked.id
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
