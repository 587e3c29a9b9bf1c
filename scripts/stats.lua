-- Figures that are kept from one launch to the next: one total for each `stats` definition, and its parts by key.

local allowance = require("internal.allowance")
local catalog = require("internal.catalog")
local check = require("internal.check")
local format = require("format")
local saved = require("internal.saved")
local text = require("internal.text")

local stats = {}

---@param id string
---@return table
local function record_of(id)
  return saved.read(saved.read(save, "stats"), id)
end

---@param id string
---@param key string?
---@return number
local function stored(id, key)
  if key then
    return saved.number(saved.read(record_of(id), "keys")[key])
  end
  return saved.number(record_of(id).value)
end

---Whether a key is the id of a definition, such as an enemy's. There are only so many of those.
---@param key string|number
---@return boolean
local function is_defined(key)
  if type(key) == "string" and key:find(":", 1, true) then
    for _, definitions in pairs(defs) do
      if definitions[key] then
        return true
      end
    end
  end
  return false
end

---A stat's value, or its part under a key. 0 until something is recorded.
---@param id string As `pack:id`.
---@param key? string
---@return number
function stats.get(id, key)
  local average = catalog.find("stats", id).average
  if key then
    check.key(key, "key")
  end
  if not average then
    return stored(id, key)
  end
  local count = stored(average.per, key)
  return count > 0 and saved.number(stored(average.of, key) / count) or 0
end

---Adds an amount to a stat, or keeps it if the stat keeps the highest. Announces `base:stat_changed`.
---@param id string
---@param amount? number 1 by default.
---@param key? string Counts it under this key as well, such as an enemy's id.
function stats.record(id, amount, key)
  local definition = catalog.find("stats", id)
  amount = amount or 1
  if definition.average then
    error(("%q is an average; record its two parts instead"):format(id), 2)
  elseif not check.is_finite(amount) then
    error(("the stat %q cannot take %s"):format(id, check.describe(amount)), 2)
  end
  if key and saved.read(record_of(id), "keys")[check.key(key, "key")] == nil and not is_defined(key) then
    allowance.spend("stat_keys")
  end
  local function combined(value)
    return definition.keep == "highest" and math.max(value, amount) or saved.number(value + amount)
  end

  local before, part = stored(id), stored(id, key)
  local record = saved.write(saved.write(save, "stats"), id)
  local parts = saved.write(record, "keys")
  record.value = combined(before)
  if key then
    parts[key] = combined(part)
  end
  if record.value ~= before or stored(id, key) ~= part then
    emit("stat_changed", { id = id, key = key, value = record.value })
  end
end

---A stat as the player reads it, with its unit.
---@param id string
---@param value? number Another value to write the same way.
---@return string
function stats.text(id, value)
  local definition = catalog.find("stats", id)
  value = check.type(value or stats.get(id), "number", "value")
  local reading = definition.format == "duration" and format.duration(value) or format.number(value)
  return definition.unit and text.shown(tr("with_unit", { value = reading, unit = definition.unit }))
    or reading
end

---The ids of every pack's stats that are not hidden, in order.
---@return string[]
function stats.list()
  return catalog.list("stats", function(definition)
    return not definition.hidden
  end)
end

---@class StatPart
---@field key string
---@field name string
---@field value number

---A stat's parts, the largest first. With `keys` in its definition there is one for each definition of that kind,
---and else one for each key that was recorded.
---@param id string
---@return StatPart[]
function stats.breakdown(id)
  local kind = catalog.find("stats", id).keys
  kind = kind and defs[kind] and kind
  local parts = {}
  for key in pairs(kind and defs[kind] or saved.read(record_of(id), "keys")) do
    if check.is_key(key) then
      parts[#parts + 1] =
        { key = key, name = kind and catalog.name(kind, key) or key, value = stored(id, key) }
    end
  end
  table.sort(parts, function(a, b)
    if a.value ~= b.value then
      return a.value > b.value
    elseif type(a.key) ~= type(b.key) then
      return type(a.key) == "number"
    end
    return a.key < b.key
  end)
  return parts
end

return stats
