-- The assertions of a test, as api/test.lua describes them.

local MAX_SHOWN_ENTRIES = 12
local MAX_SHOWN_DEPTH = 3

local function sorted_keys(...)
  local keys, seen = {}, {}
  for _, source in ipairs({ ... }) do
    for key in pairs(source) do
      if not seen[key] then
        keys[#keys + 1], seen[key] = key, true
      end
    end
  end
  table.sort(keys, function(a, b)
    if type(a) == "number" and type(b) == "number" then
      return a < b
    end
    return type(a) .. tostring(a) < type(b) .. tostring(b)
  end)
  return keys
end

local function show(value, depth)
  depth = depth or 0
  if type(value) == "string" then
    return ("%q"):format(value)
  elseif type(value) ~= "table" then
    return tostring(value)
  elseif next(value) == nil then
    return "{}"
  end
  local parts = {}
  for index, key in ipairs(sorted_keys(value)) do
    if index > MAX_SHOWN_ENTRIES or depth >= MAX_SHOWN_DEPTH then
      parts[index] = "..."
      break
    end
    parts[index] = (key == index and "" or tostring(key) .. " = ") .. show(value[key], depth + 1)
  end
  return "{ " .. table.concat(parts, ", ") .. " }"
end

---Where two values first differ, and what each has there; nothing if they are equal.
local function difference(actual, expected, path)
  if actual == expected then
    return
  elseif type(actual) ~= "table" or type(expected) ~= "table" then
    return path, actual, expected
  end
  for _, key in ipairs(sorted_keys(actual, expected)) do
    local step = type(key) == "string" and "." .. key or "[" .. tostring(key) .. "]"
    local at, got, wanted = difference(actual[key], expected[key], path .. step)
    if at then
      return at, got, wanted
    end
  end
end

local function fail(message, format, ...)
  error((message and tostring(message) .. ": " or "") .. format:format(...), 0)
end

local expect = {}

function expect.equal(actual, expected, message)
  local at, got, wanted = difference(actual, expected, "")
  if at == "" then
    fail(message, "expected %s, got %s", show(wanted), show(got))
  elseif at then
    fail(message, "expected %s at %s, got %s, in %s", show(wanted), at, show(got), show(actual))
  end
end

function expect.near(actual, expected, tolerance, message)
  if type(expected) ~= "number" or type(tolerance) ~= "number" then
    fail(message, "write it as `expect.near(actual, expected, tolerance)`, with numbers")
  end
  local near = type(actual) == "number" and math.abs(actual - expected) <= tolerance
  if not near then
    fail(message, "expected %s give or take %s, got %s", show(expected), show(tolerance), show(actual))
  end
end

function expect.truthy(value, message)
  if not value then
    fail(message, "expected a true value, got %s", show(value))
  end
end

function expect.falsy(value, message)
  if value then
    fail(message, "expected false or nil, got %s", show(value))
  end
end

function expect.contains(whole, item, message)
  if type(whole) == "string" and type(item) == "string" and whole:find(item, 1, true) then
    return
  end
  for _, entry in ipairs(type(whole) == "table" and whole or {}) do
    if not difference(entry, item, "") then
      return
    end
  end
  fail(message, "expected %s in %s", show(item), show(whole))
end

function expect.fails(body, text, message)
  if type(body) ~= "function" then
    fail(message, "write it as `expect.fails(function() ... end, text)`")
  end
  local ok, failure = pcall(body)
  if ok then
    fail(message, "expected an error, and there was none")
  elseif text and not tostring(failure):find(text, 1, true) then
    fail(message, "expected an error with %s in it, got %s", show(text), show(tostring(failure)))
  end
end

return expect
