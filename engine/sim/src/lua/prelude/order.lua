-- `pairs` and `next` in one fixed order, whatever a table's history.

---@type fun(t: table, extra: any, first_only: boolean?): any[], table<table, fun(): table>
local ordered_keys, views = ...

---For `next`: each table's keys in order, and the place of each. It is emptied every tick.
---@type table<table, { keys: any[], places: table<any, integer> }>
local orders = {}

local order = {}

---@param t any
---@param name string
---@return table
local function contents(t, name)
  if type(t) ~= "table" then
    error(("`%s` needs a table, but got %s"):format(name, t == nil and "nil" or "a " .. type(t)), 3)
  end
  local view = views[t]
  return view and view() or t
end

---@param t table
---@return fun(): any, any
---@return table
function order.pairs(t)
  t = contents(t, "pairs")
  local keys, place = ordered_keys(t), 0
  return function()
    while place < #keys do
      place = place + 1
      local key = keys[place]
      local value = rawget(t, key)
      if value ~= nil then
        return key, value
      end
    end
    return nil, nil
  end,
    t
end

---@param t table
---@param key any
---@return any key
---@return any value
function order.next(t, key)
  local source = contents(t, "next")
  if key == nil then
    orders[t] = nil
    local first = ordered_keys(source, nil, true)[1]
    if first == nil then
      return nil
    end
    return first, rawget(source, first)
  end
  local known = orders[t]
  if not (known and known.places[key]) then
    known = { keys = ordered_keys(source, key), places = {} }
    for place, other in ipairs(known.keys) do
      known.places[other] = place
    end
    orders[t] = known
  end
  for place = (known.places[key] or #known.keys) + 1, #known.keys do
    local value = rawget(source, known.keys[place])
    if value ~= nil then
      return known.keys[place], value
    end
  end
  return nil
end

---What follows `in` passes through here, so that a bare table is walked as `pairs` walks it.
---@param iterator any
---@param ... any
---@return any ...
function order.guard(iterator, ...)
  if type(iterator) == "table" then
    local metatable = getmetatable(iterator)
    if not (type(metatable) == "table" and rawget(metatable, "__call")) then
      return order.pairs(iterator)
    end
  end
  return iterator, ...
end

function order.forget()
  if next(orders) then
    orders = {}
  end
end

return order
