-- Spawn tables and the order of levels. A spawn table is a list of entries, each with an `id` and a `weight`.

local check = require("internal.check")

---@class SpawnEntry
---@field id string
---@field weight number

local spawning = {}

---One entry of a spawn table, picked by weight; nil when no entry has any. It always draws exactly one number.
---@param entries SpawnEntry[]
---@param random fun(): number The caller's `math.random`, or one of its streams.
---@return SpawnEntry?
function spawning.pick(entries, random)
  check.type(random, "function", "random")
  local total = 0
  for _, entry in ipairs(check.type(entries, "table", "entries")) do
    total = total + check.type(check.type(entry, "table", "entry").weight, "number", "weight")
  end
  local left, picked = random() * total, nil
  for _, entry in ipairs(entries) do
    if entry.weight > 0 and left >= 0 then
      left, picked = left - entry.weight, entry
    end
  end
  return picked
end

---The ids of a kind's definitions, by their `order` and then by id.
---@param kind string
---@return string[]
function spawning.in_order(kind)
  local definitions, ids = defs[check.type(kind, "string", "kind")], {}
  if not definitions then
    error(("there is no kind %q"):format(check.describe(kind)), 2)
  end
  for id in pairs(definitions) do
    table.insert(ids, id)
  end
  table.sort(ids, function(a, b)
    local first, second = definitions[a].order or 0, definitions[b].order or 0
    return first < second or first == second and a < b
  end)
  return ids
end

---The level with a number, counted from 1. After the last one the levels repeat.
---@param number integer
---@return string? id Nil when there are no levels.
---@return integer laps How many times they have all been played.
function spawning.level(number)
  check.finite(number, "number")
  local ids = spawning.in_order("levels")
  if #ids == 0 then
    return nil, 0
  end
  return ids[(number - 1) % #ids + 1], math.floor((number - 1) / #ids)
end

return spawning
