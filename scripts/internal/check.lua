-- Checks what a caller passes to base. A wrong value must fail while the caller is still on the stack, since a later
-- error would be blamed on the game.

local text = require("internal.text")

---Room for any full id.
local MAX_KEY_BYTES = 300
---The most that a widget takes.
local MAX_WORDS_BYTES = 10000

local check = {}

---A value as an error speaks of it.
---@param value any
---@return string
function check.describe(value)
  local kind = type(value)
  if kind == "string" then
    return text.tidy(value, 40)
  elseif kind == "number" or kind == "boolean" or kind == "nil" then
    return tostring(value)
  end
  return "a " .. kind
end

---@param name string
---@param wanted string
---@param value any
---@return string
local function wrong(name, wanted, value)
  local given = check.describe(value)
  return ("`%s` must be %s, not %s"):format(
    name,
    wanted,
    type(value) == "string" and '"' .. given .. '"' or given
  )
end

---@param value any
---@return boolean
function check.is_finite(value)
  return type(value) == "number" and value - value == 0
end

---Whether a value can name a board or a part of a stat.
---@param value any
---@return boolean
function check.is_key(value)
  if type(value) == "string" then
    return #value <= MAX_KEY_BYTES and text.is_utf8(value)
  end
  return check.is_finite(value)
end

---@param value any
---@param kind "string"|"number"|"table"|"function"
---@param name string
---@return any value
function check.type(value, kind, name)
  if type(value) ~= kind then
    error(wrong(name, "a " .. kind, value), 3)
  end
  return value
end

---@param value any
---@param name string
---@return number
function check.finite(value, name)
  if not check.is_finite(value) then
    error(wrong(name, "a finite number", value), 3)
  end
  return value
end

---@param value any
---@param most integer
---@param name string
---@return integer
function check.place(value, most, name)
  if type(value) ~= "number" or value % 1 ~= 0 or value < 1 or value > most then
    error(wrong(name, ("a whole number from 1 to %d"):format(most), value), 3)
  end
  return value
end

---@param value any
---@param name string
---@return any value
function check.key(value, name)
  if not check.is_key(value) then
    error(wrong(name, ("text of at most %d bytes"):format(MAX_KEY_BYTES), value), 3)
  end
  return value
end

---@param value any
---@param name string
---@return string
function check.date(value, name)
  if type(value) ~= "string" or not value:match("^%d%d%d%d%-%d%d%-%d%d$") then
    error(wrong(name, 'a date, such as "2027-01-02"', value), 3)
  end
  return value
end

---Words for the player, which come back cut to what a screen has room for.
---@param value any
---@param name string
---@return string
function check.words(value, name)
  if not (check.is_finite(value) or type(value) == "string" and #value <= MAX_WORDS_BYTES) then
    error(wrong(name, ("text of at most %d bytes"):format(MAX_WORDS_BYTES), value), 3)
  end
  return text.shown(tostring(value))
end

---@param value any It may be left out.
---@param name string
---@return string?
function check.sprite(value, name)
  if not value or type(value) == "string" and defs.sprites[value] then
    return value or nil
  end
  error(wrong(name, 'one of the `sprites`, named in full as "pack:id"', value), 3)
end

---@param value any It may be left out.
---@param name string
---@return boolean?
function check.flag(value, name)
  if value ~= nil and type(value) ~= "boolean" then
    error(wrong(name, "true or false", value), 3)
  end
  return value
end

return check
