-- A level's parallax layers, weather and sky. They scroll by themselves.

local sky = require("sky")

local LAYERS = { "far", "mid", "near", "ground" }

local scenery = {}

---@param id string
---@param fields table
---@param speed number
---@return Entity
local function spawn_scrolling(id, fields, speed)
  local entity = world.spawn(id, fields)
  entity.vx = -speed * entity.scrolls
  world.set_tag(entity, "scrolling", true)
  return entity
end

---Spawns a level's scenery in the present scene. From then on, `outfit.draw_sky` draws that level's sky there.
---@param level_id string
---@param light string The colour that tints it, besides the level's own light.
---@param speed? number Pixels a second; the level's own when left out.
---@return Entity[]
function scenery.spawn(level_id, light, speed)
  local level = defs.levels[level_id]
  local color = sky.light(level_id, light)
  local spawned = {}
  speed = speed or level.speed
  for _, name in ipairs(LAYERS) do
    if level.scenery[name] then
      local fields = { sprite = level.scenery[name], color = color }
      table.insert(spawned, spawn_scrolling("scenery_" .. name, fields, speed))
    end
  end
  if level.weather then
    local weather = world.spawn(level.weather)
    world.set_tag(weather, "scenery", true)
    table.insert(spawned, weather)
  end
  table.insert(spawned, spawn_scrolling("level_sky", { level_id = level_id }, speed))
  return spawned
end

return scenery
