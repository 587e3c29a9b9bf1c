-- Paints the sky: a level's own, from `skies`, under the light of a background from the store. Where no level's
-- scenery has been spawned, as behind the menus, the background is the whole sky.

local sky_parts = require("internal.sky_parts")

local LAYER = -110
---Over a level the sun is this far towards white, so that coins show against it.
local SUN_PALENESS = 0.5

---@class SkyColors
---@field top string
---@field middle string
---@field bottom string

local sky = {}

---A level's definition in `skies`, if it has one.
---@param level_id string?
---@return table?
local function sky_of(level_id)
  local level = level_id and defs.levels[level_id]
  return level and level.sky and defs.skies[level.sky]
end

---@param gradient { top: string, middle: string?, bottom: string }
---@return SkyColors
local function three_colors(gradient)
  local middle = gradient.middle or draw.mix(gradient.top, gradient.bottom, 0.5)
  return { top = gradient.top, middle = middle, bottom = gradient.bottom }
end

---@param from SkyColors
---@param to SkyColors
---@param share number
---@return SkyColors
local function mix(from, to, share)
  return {
    top = draw.mix(from.top, to.top, share),
    middle = draw.mix(from.middle, to.middle, share),
    bottom = draw.mix(from.bottom, to.bottom, share),
  }
end

---@param level_id string
---@param background table
---@return SkyColors
local function level_colors(level_id, background)
  local own = sky_of(level_id)
  if not own then
    return three_colors(background.sky)
  end
  local lit = {}
  for name, color in pairs(three_colors(own)) do
    lit[name] = sky_parts.tint(color, background.sky.light)
  end
  return mix(lit, three_colors(background.sky), background.over_levels.share)
end

---The colours of the present scene's sky. They pass from one level's to the next as the scenery fades.
---@param background table A `shop_items` definition that has a `sky`.
---@return SkyColors
function sky.colors(background)
  local colors = nil
  for _, marker in ipairs(world.all("level_sky")) do
    local own = level_colors(marker.level_id, background)
    colors = colors and mix(colors, own, marker.alpha) or own
  end
  return colors or three_colors(background.sky)
end

---The colour that tints a level's scenery: its own light, under a background's.
---@param level_id string
---@param light string
---@return string
function sky.light(level_id, light)
  local own = sky_of(level_id)
  return own and sky_parts.tint(own.light, light) or light
end

---How brightly the present scene's far lightning shows, from 0 to 1.
---@param time number
---@return number
function sky.lightning(time)
  local strength = 0
  for _, marker in ipairs(world.all("level_sky")) do
    local own = sky_of(marker.level_id)
    if own and own.lightning then
      strength = math.max(strength, sky_parts.lightning_strength(own.lightning, time) * marker.alpha)
    end
  end
  return strength
end

---Draws a background by itself in a box at the origin, on the present layer.
---@param background table A `shop_items` definition that has a `sky`.
---@param width number
---@param height number
---@param time number Seconds, for drifting and twinkling.
---@param radius? number Rounds its corners.
function sky.paint(background, width, height, time, radius)
  local own = background.sky
  draw.rect(0, 0, width, height, { color = own.top, to_color = own.bottom, radius = radius })
  sky_parts.stars(own, width, height, time)
  sky_parts.sun(own, width, height)
  sky_parts.clouds(own, width, height, time)
end

---The opacity that the scene's levels give to the fair-weather clouds.
---@param markers Entity[]
---@return number
local function cloud_alpha(markers)
  local value = nil
  for _, marker in ipairs(markers) do
    local own = sky_of(marker.level_id)
    local wanted = own and own.clouds or 1
    value = value and math.lerp(value, wanted, marker.alpha) or wanted
  end
  return value or 1
end

---Draws each level's pictures and then the background's, on one side of the sun.
---@param markers Entity[]
---@param background table
---@param time number
---@param behind_sun boolean
local function draw_pictures(markers, background, time, behind_sun)
  for _, marker in ipairs(markers) do
    local own = sky_of(marker.level_id)
    for _, picture in ipairs(own and own.pictures or {}) do
      if picture.behind_sun == behind_sun then
        sky_parts.picture(picture, marker.x, time, background.sky.light, marker.alpha)
      end
    end
  end
  -- The background's pictures outlast a level, so they cannot scroll with it.
  for _, picture in ipairs(background.over_levels.pictures or {}) do
    if picture.behind_sun == behind_sun then
      sky_parts.picture(picture, 0, time, background.sky.light, 1)
    end
  end
end

---@param markers Entity[]
---@param background table
---@param time number
local function paint_levels(markers, background, time)
  local width, height = system.size()
  local colors = sky.colors(background)
  draw.rect(0, 0, width, height / 2, { color = colors.top, to_color = colors.middle })
  draw.rect(0, height / 2, width, height / 2, { color = colors.middle, to_color = colors.bottom })
  draw_pictures(markers, background, time, true)
  sky_parts.stars(background.sky, width, height, time)
  sky_parts.sun(background.sky, width, height, SUN_PALENESS)
  sky_parts.clouds(background.sky, width, height, time, cloud_alpha(markers))
  for _, marker in ipairs(markers) do
    local own = sky_of(marker.level_id)
    if own and own.lightning then
      sky_parts.lightning(own.lightning, time, sky.lightning(time))
    end
  end
  draw_pictures(markers, background, time, false)
end

---Fills the screen with the present scene's sky, behind everything else.
---@param background table A `shop_items` definition that has a `sky`.
---@param time number
function sky.draw(background, time)
  local markers = world.all("level_sky")
  draw.group({ layer = LAYER, fixed = true }, function()
    if #markers > 0 then
      paint_levels(markers, background, time)
    else
      local width, height = system.size()
      sky.paint(background, width, height, time)
    end
  end)
end

return sky
