-- Finds and lists definitions for base's modules.

local catalog = {}

---A definition that a caller of base has named. An unknown one is that caller's error.
---@param kind string
---@param id string
---@return table definition
function catalog.find(kind, id)
  local definition = type(id) == "string" and id:find(":", 1, true) and defs[kind][id]
  if not definition then
    error(('%s has no %q; name it in full, as "pack:id"'):format(kind, tostring(id)), 3)
  end
  return definition
end

---The ids of a kind's definitions, by `order`, then by `price`, then by id.
---@param kind string
---@param wanted? fun(definition: table): any Leaves out those for which it gives false or nil.
---@return string[]
function catalog.list(kind, wanted)
  local all, ids = defs[kind], {}
  for id, definition in pairs(all) do
    if not wanted or wanted(definition) then
      ids[#ids + 1] = id
    end
  end
  table.sort(ids, function(a, b)
    for _, field in ipairs({ "order", "price" }) do
      local first, second = tonumber(all[a][field]) or 0, tonumber(all[b][field]) or 0
      if first ~= second then
        return first < second
      end
    end
    return a < b
  end)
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
  local name = defs[kind][id].name or catalog.bare(id)
  return name:find(":", 1, true) and defs.strings[name] and tr(name) or name
end

return catalog
