-- Tidies what players type. Lua counts bytes, so care is needed not to cut a character in two.

---More than any of base's screens has room for.
local MAX_SHOWN_CHARACTERS = 300

-- The language server knows only Lua 5.1, which has no `utf8`.
---@diagnostic disable-next-line: undefined-global
local utf8_length = utf8.len

local text = {}

---@param value string
---@return boolean
function text.is_utf8(value)
  return utf8_length(value) ~= nil
end

---The first `count` characters of UTF-8 text.
---@param value string
---@param count integer
---@return string
function text.first(value, count)
  local seen = 0
  for start in value:gmatch("()[^\128-\191]") do
    seen = seen + 1
    if seen > count then
      return value:sub(1, start - 1)
    end
  end
  return value
end

---The first `count` characters of any string, with `?` for each byte that is not UTF-8.
---@param value string
---@param count integer
---@return string
function text.tidy(value, count)
  if #value <= count and utf8_length(value) then
    return value
  end
  value = value:sub(1, 4 * count)
  local length, wrong = utf8_length(value)
  while not length do
    value = value:sub(1, wrong - 1) .. "?" .. value:sub(wrong + 1)
    length, wrong = utf8_length(value)
  end
  return length > count and text.first(value, count) or value
end

---Any string, made fit for a widget.
---@param value string
---@return string
function text.shown(value)
  return text.tidy(value, MAX_SHOWN_CHARACTERS)
end

---The text without spaces at either end.
---@param value string
---@return string
function text.trim(value)
  return value:match("^%s*(.-)%s*$")
end

return text
