-- The part of Lua's standard library that packs get: nothing that reaches outside, differs between machines or
-- can run for long without being interrupted. `raw/library` and `raw/math.rs` add the functions that need
-- more care.

---@type fun(problem: any): any
local caught = ...

---@param source table
---@param names string
---@return table
local function pick(source, names)
  local picked = {}
  for name in names:gmatch("%S+") do
    picked[name] = source[name]
  end
  return picked
end

local library =
  pick(_G, "assert bit32 error getmetatable ipairs rawequal rawget rawset select tonumber type unpack utf8")
library.math =
  pick(math, "abs ceil clamp deg floor fmod frexp huge ldexp max min modf pi rad round sign sqrt")
library.string = pick(string, "byte char len lower reverse sub upper")
library.table = pick(table, "insert maxn pack remove unpack")
library._VERSION = "Lua 5.1"

---@param from number
---@param to number
---@param t number
---@return number
function library.math.lerp(from, to, t)
  return t == 1 and to or from + (to - from) * t
end

---Addresses differ between processes, so none is shown.
---@param value any
---@return string
function library.tostring(value)
  local text = tostring(value)
  return type(value) ~= "string" and text:match("^(%w+): 0x%x+$") or text
end

---@param t table
---@param metatable table?
---@return table
function library.setmetatable(t, metatable)
  if type(metatable) == "table" and rawget(metatable, "__mode") then
    error("there are no weak tables here, since what they lose differs from one play to the next", 2)
  end
  return setmetatable(t, metatable)
end

---@param ok boolean
---@param ... any
---@return boolean
---@return any ...
local function after_pcall(ok, ...)
  if ok then
    return true, ...
  end
  return false, caught((...))
end

---@param ... any
---@return boolean
---@return any ...
function library.pcall(...)
  return after_pcall(pcall(...))
end

---@param handler fun(problem: any): any
---@param ok boolean
---@param ... any
---@return boolean
---@return any ...
local function handle(handler, ok, ...)
  if ok then
    return true, ...
  end
  return false, handler((...))
end

---@param body function
---@param handler fun(problem: any): any
---@param ... any
---@return boolean
---@return any ...
function library.xpcall(body, handler, ...)
  return handle(handler, after_pcall(pcall(body, ...)))
end

---The metatable of every pack's globals.
local strict = { __metatable = false }

---@param name any
function strict.__index(_, name)
  error(("`%s` is not defined"):format(tostring(name)), 2)
end

---@param name any
function strict.__newindex(_, name)
  error(
    ("`%s` would be a new global; write `local` before it, or keep it in `state`"):format(tostring(name)),
    2
  )
end

return library, strict
