-- Builds a level from its map, and keeps the camera inside it.

local level = {}

---@return table[] levels Every `levels` definition, in playing order.
function level.list()
  local list = {}
  for _, def in pairs(defs.levels) do
    list[#list + 1] = def
  end
  table.sort(list, function(a, b)
    return a.order < b.order
  end)
  return list
end

---Replaces all that is in the world.
---@param def table A `levels` definition.
---@return Entity hero
function level.build(def)
  for _, entity in ipairs(world.all()) do
    world.remove(entity)
  end
  world.spawn(def.map)
  fx.set_ambient(def.ambient)
  return assert(world.first("platformer:fox"), "the map needs an object of the class Fox")
end

---Moves the camera towards a place, stopping at the map's edges.
---@param x number
---@param share number How much of the way to go, from 0 to 1.
function level.look_at(x, share)
  local map = world.map(assert(world.first("map")))
  local screen_width, screen_height = system.size()
  local goal = math.clamp(x, screen_width / 2, map.width - screen_width / 2)
  camera.set({ x = math.lerp(camera.get().x or goal, goal, share), y = map.height - screen_height / 2 })
end

return level
