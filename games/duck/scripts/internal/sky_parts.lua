-- Draws the single things in a sky. Each is placed by the time alone, so none takes a random number from a flight.

local settings = require("base:settings")

---Clouds leave the screen by this many pixels before they come round, and start this share of its width apart.
local CLOUD_MARGIN, CLOUD_SPACING = 200, 0.382
---In a small picture, stars and the sun shrink by this power of what the sky shrinks by.
local DETAIL_POWER = 0.6

local sky_parts = {}

---A number from 0 to 1 that is always the same for the same `index` and `salt`.
---@param index integer
---@param salt number
---@return number
local function scatter(index, salt)
  return math.sin(index * 12.9898 + salt * 78.233) * 43758.5453 % 1
end

---@param height number
---@return number
local function share_of_screen(height)
  return height / select(2, system.size())
end

---A colour as it looks under a light. It keeps its opacity.
---@param color string
---@param light string
---@return string
function sky_parts.tint(color, light)
  -- Mixing gives `#rrggbb`, however the colour was written.
  local digits = draw.mix(color, color, 0)
  local light_digits = draw.mix(light, light, 0)
  local tinted = "#"
  for at = 2, 6, 2 do
    local product = tonumber(digits:sub(at, at + 1), 16) * tonumber(light_digits:sub(at, at + 1), 16)
    tinted = tinted .. ("%02x"):format(math.round(product / 255))
  end
  return tinted .. digits:sub(8)
end

---@param sky table A background's `sky`.
---@param width number
---@param height number
---@param time number
function sky_parts.stars(sky, width, height, time)
  local detail = share_of_screen(height) ^ DETAIL_POWER
  for star = 1, sky.stars * detail do
    local x = width * (0.03 + 0.94 * scatter(star, 1))
    local y = height * (0.03 + 0.65 * scatter(star, 2))
    local twinkle = 0.65 + 0.35 * math.sin(time * 2 + star)
    draw.star(x, y, (4 + 5 * scatter(star, 3)) * detail, { points = 4, alpha = twinkle })
  end
end

---Draws the sun or the moon.
---@param sky table A background's `sky`.
---@param width number
---@param height number
---@param paleness? number How far towards white, from 0 to 1.
function sky_parts.sun(sky, width, height, paleness)
  if sky.sprite then
    local style = { scale = share_of_screen(height) ^ DETAIL_POWER, flash = paleness }
    draw.sprite(sky.sprite, width * sky.x, height * sky.y, style)
  end
end

---@param sky table A background's `sky`.
---@param width number
---@param height number
---@param time number
---@param alpha? number
function sky_parts.clouds(sky, width, height, time, alpha)
  if alpha == 0 then
    return
  end
  local scale = share_of_screen(height)
  local margin = CLOUD_MARGIN * scale
  local index = 0
  for _, cloud in pairs(defs.clouds) do
    index = index + 1
    local start = width * (index * CLOUD_SPACING % 1)
    local x = (start - time * cloud.speed + margin) % (width + 2 * margin) - margin
    local style = { color = sky.clouds, scale = cloud.scale * scale, alpha = alpha }
    draw.sprite(cloud.sprite, x, height * cloud.y, style)
  end
end

---Draws one of a sky's `pictures`, again and again across the screen.
---@param picture table
---@param scrolled number Pixels by which the ground has moved; negative to the left.
---@param time number
---@param light string
---@param alpha number
function sky_parts.picture(picture, scrolled, time, light, alpha)
  local style = {
    color = sky_parts.tint(picture.color, light),
    alpha = alpha,
    angle = picture.angle + picture.spin * time,
    scale = picture.scale,
    layer = picture.layer,
  }
  local offset = (picture.x + scrolled * picture.scrolls - time * picture.speed) % picture.every
  for x = offset - picture.every, system.size() + picture.every, picture.every do
    draw.sprite(picture.sprite, x, picture.y, style)
  end
end

---How brightly a sky's `lightning` shows, from 0 to 1. It swells and fades, and never blinks.
---@param lightning table
---@param time number
---@return number
function sky_parts.lightning_strength(lightning, time)
  local progress = time % lightning.every / lightning.seconds
  -- A replay has no save, so it cannot tell whether its viewer has switched shake off.
  if progress >= 1 or run.replaying() or not settings.get("shake") then
    return 0
  end
  return math.sin(progress * math.pi) ^ 2
end

---@param lightning table
---@param time number
---@param strength number
function sky_parts.lightning(lightning, time, strength)
  if strength > 0 then
    local strike = math.floor(time / lightning.every)
    local x = system.size() * (0.3 + 0.6 * scatter(strike, 4))
    draw.sprite(lightning.sprite, x, lightning.y, { alpha = strength, flip_x = strike % 2 == 1 })
  end
end

return sky_parts
