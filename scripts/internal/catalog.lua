-- Finds and lists definitions for base's modules.

local check = require("internal.check")
local text = require("internal.text")

local catalog = {}

---@param kind string
---@return string[]
local function sort(kind)
  local ids, orders, prices = {}, {}, {}
  for id, definition in pairs(defs[kind] or {}) do
    ids[#ids + 1] = id
    orders[id] = tonumber(definition.order) or 0
    prices[id] = tonumber(definition.price) or 0
  end
  table.sort(ids, function(a, b)
    if orders[a] ~= orders[b] then
      return orders[a] < orders[b]
    elseif prices[a] ~= prices[b] then
      return prices[a] < prices[b]
    end
    return a < b
  end)
  return ids
end

---Screens list these in every frame, and mods can make them long.
---@type table<string, string[]>
local SORTED = {}
for _, kind in ipairs({ "achievements", "actions", "settings", "shop_items", "shop_slots", "stats" }) do
  SORTED[kind] = sort(kind)
end

---A definition that a caller of base has named. An unknown one is that caller's error.
---@param kind string
---@param id string
---@return table definition
function catalog.find(kind, id)
  local definition = type(id) == "string" and id:find(":", 1, true) and defs[kind][id]
  if not definition then
    error(('%s has no "%s"; name it in full, as "pack:id"'):format(kind, check.describe(id)), 3)
  end
  return definition
end

---The ids of a kind's definitions, by `order`, then by `price`, then by id.
---@param kind string
---@param wanted? fun(definition: table): any Leaves out those for which it gives false or nil.
---@return string[]
function catalog.list(kind, wanted)
  local ids = {}
  for _, id in ipairs(SORTED[kind] or sort(kind)) do
    if not wanted or wanted(defs[kind][id]) then
      ids[#ids + 1] = id
    end
  end
  return ids
end

---An id without its pack.
---@param id string
---@return string
function catalog.bare(id)
  return id:match("[^:]*$")
end

---What the player sees a definition called: its `name`, which may be a `strings` id, or else its own id.
---@param kind string
---@param id string
---@return string
function catalog.name(kind, id)
  local name = defs[kind][id].name
  name = type(name) == "string" and name or catalog.bare(id)
  return text.shown(name:find(":", 1, true) and defs.strings[name] and tr(name) or name)
end

return catalog
