-- Figures that are kept from one launch to the next: one total for each `stats` definition, and its parts by key.

local catalog = require("internal.catalog")
local format = require("format")

local stats = {}

---@param id string
---@param key string?
---@return number
local function stored(id, key)
  local record = save.stats and save.stats[id]
  return record and (key and record.keys[key] or not key and record.value) or 0
end

---A stat's value, or its part under a key. 0 until something is recorded.
---@param id string As `pack:id`.
---@param key? string
---@return number
function stats.get(id, key)
  local average = catalog.find("stats", id).average
  if not average then
    return stored(id, key)
  end
  local count = stored(average.per, key)
  return count > 0 and stored(average.of, key) / count or 0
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
  elseif type(amount) ~= "number" or amount - amount ~= 0 then
    error(("the stat %q cannot take %s"):format(id, tostring(amount)), 2)
  end
  local function combined(value)
    return definition.keep == "highest" and math.max(value, amount) or value + amount
  end

  save.stats = save.stats or {}
  local record = save.stats[id] or { value = 0, keys = {} }
  save.stats[id] = record
  local before, part = record.value, stored(id, key)
  record.value = combined(before)
  if key then
    record.keys[key] = combined(part)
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
  value = value or stats.get(id)
  local text = definition.format == "duration" and format.duration(value) or format.number(value)
  return definition.unit and tr("with_unit", { value = text, unit = definition.unit }) or text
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
  local record = save.stats and save.stats[id]
  local parts = {}
  for key in pairs(kind and defs[kind] or record and record.keys or {}) do
    parts[#parts + 1] = { key = key, name = kind and catalog.name(kind, key) or key, value = stored(id, key) }
  end
  table.sort(parts, function(a, b)
    return a.value > b.value or (a.value == b.value and a.key < b.key)
  end)
  return parts
end

return stats
