-- What lies behind the menus: the sky, the meadow going by, and the duck showing off what it wears.

local outfit = require("outfit")

local SCENERY_LAYER, DUCK_LAYER = -50, 1
local BOB_PIXELS, BOB_SPEED = 5, 2.4
local TRAIL_SPECKS = 6

local stage = {}

---The sky and the scenery. They keep the launch's clock, so they flow on from one screen to the next.
---@param worn Outfit
function stage.draw_backdrop(worn)
  local width, height = system.size()
  local time, light = system.time(), outfit.light(worn)
  outfit.draw_sky(worn, time)
  for _, layer in ipairs(defs.backdrops.menus.layers) do
    local x = width / 2 - time * layer.speed % width
    for copy = 0, 1 do
      draw.sprite(
        layer.id,
        x + copy * width,
        height - layer.height / 2,
        { color = light, layer = SCENERY_LAYER }
      )
    end
  end
end

---@class Perch
---@field x number
---@field y number
---@field scale number

---@param perch Perch
---@param time number
---@return number
local function bobbing_y(perch, time)
  return perch.y + BOB_PIXELS * perch.scale * math.sin(time * BOB_SPEED)
end

---Keeps the outfit's trail behind the duck. Call it from the scene's `tick`.
---@param worn Outfit
---@param perch Perch
function stage.tick_trail(worn, perch)
  local data, wanted = scene.data(), outfit.trail(worn)
  if data.trail and not (data.trail.alive and data.trail.def == wanted) then
    world.remove(data.trail)
    data.trail = nil
  end
  local y = bobbing_y(perch, scene.time())
  if data.trail then
    data.trail.y = y
  elseif wanted then
    data.trail = world.spawn(wanted, { x = perch.x, y = y, scale = perch.scale })
  end
end

---@param worn Outfit
---@param perch Perch
---@param now number The scene's time.
---@param face? "quack"
function stage.draw_duck(worn, perch, now, face)
  outfit.draw_duck(worn, perch.x, bobbing_y(perch, now), {
    scale = perch.scale,
    angle = 4 * math.cos(now * BOB_SPEED),
    face = face,
    layer = DUCK_LAYER,
    time = now * 0.6,
  })
end

---A still trail, for a picture that has no world to hold particles.
---@param id string? The item.
local function paint_trail(id)
  local item = id and defs.shop_items[id]
  if not item then
    return
  end
  local emitter = item.entity and defs.entities[item.entity] and defs.entities[item.entity].emitter
  local colors = emitter and defs.particles[emitter.particles].colors or { "#ffffff" }
  for speck = TRAIL_SPECKS, 1, -1 do
    local x, size = -26 - 15 * speck, 30 - 2.5 * speck
    local color = item.color or colors[math.ceil(speck / TRAIL_SPECKS * #colors)]
    if item.sprite then
      draw.sprite(item.sprite, x, 4 + (speck % 2 * 2 - 1) * (5 + speck), { width = size, color = color })
    else
      draw.circle(x, 4, size / 2, { color = color })
    end
  end
end

---The duck with its trail, in the middle of a box at the origin.
---@param worn Outfit
---@param width number
---@param height number
---@param face? "hurt"
function stage.paint_portrait(worn, width, height, face)
  local span = worn.trail and 184 or 128
  local scale = math.min(width / span, height / 120)
  draw.group(
    { x = width / 2 + (span - 128) * 0.62 * scale, y = height / 2 + 10 * scale, scale = scale },
    function()
      paint_trail(worn.trail)
      outfit.draw_duck(worn, 0, 0, { face = face })
    end
  )
end

return stage
