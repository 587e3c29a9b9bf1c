-- The loops over entities that must be quick. Luau's native code reads a table's fields several times faster than
-- its C API does, so the numbers that the engine moves are exchanged here, through a buffer.

---@diagnostic disable: undefined-global
--# selene: allow(undefined_variable)

---@class NativeFields
---@field names table<string, true>
---@field get fun(entity: table, key: string): any
---@field set fun(entity: table, key: string, value: any)
---@field enter fun(pack: integer)

---@type NativeFields
local native = ...

local read, write = buffer.readf64, buffer.writef64

local entities = { clone = rawget(table, "clone") }

---Tables to buffer.
---@param awake table[]
---@param count integer
---@param numbers userdata
function entities.pull(awake, count, numbers)
  for index = 1, count do
    local entity, at = awake[index], (index - 1) * 56
    write(numbers, at, entity.x)
    write(numbers, at + 8, entity.y)
    write(numbers, at + 16, entity.vx)
    write(numbers, at + 24, entity.vy)
    write(numbers, at + 32, entity.angle)
    write(numbers, at + 40, entity.scale)
    write(numbers, at + 48, entity.alpha)
  end
end

---Buffer to tables.
---@param awake table[]
---@param count integer
---@param numbers userdata
function entities.push(awake, count, numbers)
  for index = 1, count do
    local entity, at = awake[index], (index - 1) * 56
    entity.x = read(numbers, at)
    entity.y = read(numbers, at + 8)
    entity.vx = read(numbers, at + 16)
    entity.vy = read(numbers, at + 24)
    entity.angle = read(numbers, at + 32)
    entity.scale = read(numbers, at + 40)
    entity.alpha = read(numbers, at + 48)
  end
end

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

---An iterator over a flat list of pairs, which skips those with an entity that has been removed meanwhile.
---@param flat table[]
---@param gone table<table, true>
---@return fun(): table?, table?
function entities.pairs(flat, gone)
  local index = -1
  return function()
    while index + 2 < #flat do
      index = index + 2
      local a, b = flat[index], flat[index + 1]
      if not (gone[a] or gone[b]) then
        return a, b
      end
    end
    return nil, nil
  end
end

---The metatable of one definition's entities, living or removed.
---@param fields table What they read when they have no value of their own.
---@return table
function entities.metatable(fields)
  local names, get, set = native.names, native.get, native.set
  local metatable = { __metatable = false, __index = fields }
  function metatable.__tostring()
    return "entity " .. fields.def
  end
  if fields.alive then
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
    elseif names[key] and fields.alive then
      set(entity, key, value)
    else
      rawset(entity, key, value)
    end
  end
  return metatable
end

return entities
