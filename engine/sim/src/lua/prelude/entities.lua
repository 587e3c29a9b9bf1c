-- The parts of entities that are quicker in Lua than through its C API.

---@diagnostic disable: undefined-global
--# selene: allow(undefined_variable)

---@class NativeFields
---@field names table<string, lightuserdata> The fields that the world holds, each with its marker.
---@field guarded table<string, lightuserdata> Those, and the others that a script cannot simply write.
---@field access lightuserdata
---@field get fun(entity: table, key: string): any
---@field set fun(entity: table, key: string, value: any)
---@field fixed table<string, true> The fields that the engine may read from the definition alone.
---@field refusal fun(entity: table, key: string): string? Why one of those cannot be written.
---@field overridden fun(entity: table, key: any): boolean, any Whether `world.set` has changed a field, and to what.
---@field enter fun(pack: integer)

---@type NativeFields
local native = ...

local read, length = buffer.readu32, buffer.len

local entities = { clone = rawget(table, "clone") }

---Calls each behaviour's `tick`. `calls` holds an entity, a handler and the handler's pack, again and again.
---@param calls any[]
---@param gone table<table, true> Filled as entities are removed meanwhile.
---@param dt number
function entities.tick(calls, gone, dt)
  local running = nil
  for index = 1, #calls, 3 do
    local entity, pack = calls[index], calls[index + 2]
    if not gone[entity] then
      if pack ~= running then
        running = pack
        native.enter(pack)
      end
      calls[index + 1](entity, dt)
    end
  end
end

---An iterator over pairs of entities, which skips those with one that has been removed.
---@param ids userdata A buffer of their ids.
---@param tables table<integer, table> The tables that entities have so far.
---@param find fun(id: integer): table? Makes the table of any other that is alive.
---@return fun(): table?, table?
function entities.pairs(ids, tables, find)
  local at, size = 0, length(ids)
  return function()
    while at < size do
      local first, second = read(ids, at), read(ids, at + 4)
      local a, b = tables[first] or find(first), tables[second] or find(second)
      at = at + 8
      if a and b then
        return a, b
      end
    end
    return nil, nil
  end
end

---What `engine/luau/include/coinop_entity_fields.h` looks for in a metatable.
---@param fields table
---@param has_overrides boolean
---@return table
local function list_for_native_code(fields, has_overrides)
  local reads = entities.clone(fields)
  for name, marker in pairs(native.names) do
    reads[name] = marker
  end
  return { reads, native.guarded, native.access, has_overrides }
end

---The metatable of one definition's entities, living or removed.
---@param fields table What they read when they have no value of their own.
---@param has_overrides boolean
---@return table
function entities.metatable(fields, has_overrides)
  local names, fixed, get, set = native.names, native.fixed, native.get, native.set
  local metatable = fields.alive and list_for_native_code(fields, has_overrides) or {}
  metatable.__metatable = false
  metatable.__index = fields
  function metatable.__tostring()
    return "entity " .. fields.def
  end
  if has_overrides then
    function metatable.__index(entity, key)
      if names[key] then
        return get(entity, key)
      end
      local is_overridden, value = native.overridden(entity, key)
      if is_overridden then
        return value
      end
      return fields[key]
    end
  elseif fields.alive then
    function metatable.__index(entity, key)
      if names[key] then
        return get(entity, key)
      end
      return fields[key]
    end
  end
  function metatable.__newindex(entity, key, value)
    if key == "def" or key == "alive" then
      error(("an entity's `%s` cannot be set; use `world.spawn` and `world.remove`"):format(key), 2)
    elseif fixed[key] and native.refusal(entity, key) then
      error(native.refusal(entity, key), 2)
    elseif names[key] and fields.alive then
      set(entity, key, value)
    else
      rawset(entity, key, value)
    end
  end
  return metatable
end

return entities
