-- A level's parallax layers and weather. They scroll by themselves.

local LAYERS = { "far", "mid", "near", "ground" }

local scenery = {}

---Spawns a level's scenery in the present scene.
---@param level_id string
---@param light string The colour that tints it.
---@param speed? number Pixels a second; the level's own when left out.
---@return Entity[]
function scenery.spawn(level_id, light, speed)
  local level, spawned = defs.levels[level_id], {}
  for _, name in ipairs(LAYERS) do
    if level.scenery[name] then
      local layer = world.spawn("scenery_" .. name, { sprite = level.scenery[name], color = light })
      layer.vx = -(speed or level.speed) * layer.scrolls
      world.set_tag(layer, "scrolling", true)
      table.insert(spawned, layer)
    end
  end
  if level.weather then
    local weather = world.spawn(level.weather)
    world.set_tag(weather, "scenery", true)
    table.insert(spawned, weather)
  end
  return spawned
end

return scenery
