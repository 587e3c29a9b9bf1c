-- Tidies what players type. Lua counts bytes, so care is needed not to cut a character in two.

local text = {}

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

---The text without spaces at either end.
---@param value string
---@return string
function text.trim(value)
  return value:match("^%s*(.-)%s*$")
end

return text
