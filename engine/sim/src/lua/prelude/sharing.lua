-- How one pack sees what belongs to another, without being able to change it.

---@type lightuserdata, table<table, true>, table<table, fun(): table>, fun(t: table): table
local ENTITY, constants, views, freeze = ...

local rawlen = rawget(_G, "rawlen")

local sharing = {}

---Gives the metatable for a copy, from that of its original. Without one, the two have the same.
---@alias Chooser fun(metatable: table): table?

---@param value any
---@param frozen boolean
---@param choose Chooser?
---@param copies table<table, table>
---@return any
local function copy(value, frozen, choose, copies)
  if type(value) ~= "table" or constants[value] or rawget(value, ENTITY) then
    return value
  end
  local result = copies[value]
  if not result then
    result = {}
    copies[value] = result
    for key, item in pairs(views[value] and views[value]() or value) do
      result[key] = copy(item, frozen, choose, copies)
    end
    local metatable = getmetatable(value)
    if type(metatable) == "table" and choose then
      setmetatable(result, choose(metatable))
    elseif type(metatable) == "table" then
      setmetatable(result, metatable)
    end
    if frozen then
      freeze(result)
    end
  end
  return result
end

---A deep copy. Entities and definitions stay themselves.
---@param value any
---@param frozen boolean
---@param choose Chooser?
---@return any
function sharing.copy(value, frozen, choose)
  return copy(value, frozen, choose, {})
end

---A read-only table that follows the changes of another.
---@param source table
---@param choose Chooser?
---@return table
function sharing.view(source, choose)
  local view = setmetatable({}, {
    __index = function(_, key)
      return sharing.copy(rawget(source, key), true, choose)
    end,
    __len = function()
      return rawlen(source)
    end,
    __metatable = false,
  })
  views[view] = function()
    return sharing.copy(source, true, choose)
  end
  return freeze(view)
end

---The global `defs` of one pack. Each kind is a view, which asks the engine for a definition when it is first read.
---@param pack string
---@param names table<string, string> What the pack calls each kind, by its full name.
---@param one fun(kind: string, id: string): table?
---@param all fun(kind: string): table
---@return table
function sharing.definitions(pack, names, one, all)
  local defs, by_full_name = {}, {}
  for kind, name in pairs(names) do
    local known = setmetatable({}, {
      __index = function(self, id)
        if type(id) == "string" then
          self[id] = one(kind, string.find(id, ":", 1, true) and id or pack .. ":" .. id)
        end
        return rawget(self, id)
      end,
    })
    local view = freeze(setmetatable({}, { __index = known, __metatable = false }))
    views[view] = function()
      return all(kind)
    end
    defs[name], by_full_name[kind] = view, view
  end
  return freeze(setmetatable(defs, { __index = by_full_name, __metatable = false }))
end

return sharing
