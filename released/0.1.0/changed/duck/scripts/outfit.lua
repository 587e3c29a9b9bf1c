-- Paints what the player wears: the duck with its colour, hat and accessory, and the sky behind it. An outfit holds
-- ids of `shop_items` by slot. Any of them may be missing or unknown.

local FLAPS_A_SECOND = 2.4
local BLINK_EVERY, BLINK_SECONDS = 3.4, 0.12
local FACES = { normal = 0, blink = 1, hurt = 2, quack = 3 }
local SKY_LAYER = -110
---Clouds leave the screen by this many pixels before they come round, and start this share of its width apart.
local CLOUD_MARGIN, CLOUD_SPACING = 200, 0.382

---@alias Outfit table<string, string?>

local outfit = {}

---The item in a slot, or else the slot's default.
---@param worn Outfit?
---@param slot string
---@return table? definition
local function item(worn, slot)
  local id = worn and worn[slot]
  local default = defs.shop_slots[slot].default
  return id and defs.shop_items[id] or default and defs.shop_items[default]
end

---@param worn Outfit?
---@return table
local function sky_of(worn)
  return assert(item(worn, "background")).sky or defs.shop_items.day.sky
end

---@class DuckPose
---@field angle? number
---@field scale? number
---@field face? "normal"|"hurt"|"quack"
---@field flash? number How far towards white, from 0 to 1.
---@field alpha? number
---@field layer? integer
---@field time? number Seconds, for flapping and blinking.

---@param pose DuckPose
---@return integer
local function face_frame(pose)
  local face = pose.face or "normal"
  local blinks = face == "normal" and (pose.time or 0) % BLINK_EVERY > BLINK_EVERY - BLINK_SECONDS
  return FACES[blinks and "blink" or face]
end

---@param time number
---@return integer
local function wing_frame(time)
  local frames = defs.sprites.duck_wing.animations.flap.frames
  return frames[math.floor(time * FLAPS_A_SECOND * #frames) % #frames + 1]
end

---Draws the duck, facing right, with the middle of its body at `x`, `y`.
---@param worn Outfit?
---@param x number
---@param y number
---@param pose? DuckPose
function outfit.draw_duck(worn, x, y, pose)
  pose = pose or {}
  local color, flash = assert(item(worn, "color")).color, pose.flash
  local group =
    { x = x, y = y, angle = pose.angle, scale = pose.scale, alpha = pose.alpha, layer = pose.layer }
  draw.group(group, function()
    draw.sprite("duck_body", 0, 0, { color = color, flash = flash })
    draw.sprite("duck_wing", 0, 0, { frame = wing_frame(pose.time or 0), color = color, flash = flash })
    draw.sprite("duck_face", 0, 0, { frame = face_frame(pose), flash = flash })
    for _, slot in ipairs({ "accessory", "hat" }) do
      local part = item(worn, slot)
      if part and part.sprite then
        draw.sprite(part.sprite, 0, 0, { color = part.color, flash = flash })
      end
    end
  end)
end

---A number from 0 to 1 that is always the same for the same `index` and `salt`.
---@param index integer
---@param salt number
---@return number
local function scatter(index, salt)
  return math.sin(index * 12.9898 + salt * 78.233) * 43758.5453 % 1
end

---Draws the sky in a box at the origin, on the present layer.
---@param worn Outfit?
---@param width number
---@param height number
---@param time number Seconds, for drifting and twinkling.
---@param radius? number Rounds its corners.
function outfit.paint_sky(worn, width, height, time, radius)
  local sky, scale = sky_of(worn), height / select(2, system.size())
  -- In a small picture, stars and the sun shrink less than the sky does.
  local detail = scale ^ 0.6
  draw.rect(0, 0, width, height, { color = sky.top, to_color = sky.bottom, radius = radius })
  for star = 1, sky.stars * detail do
    local x, y = width * (0.03 + 0.94 * scatter(star, 1)), height * (0.03 + 0.65 * scatter(star, 2))
    local twinkle = 0.65 + 0.35 * math.sin(time * 2 + star)
    draw.star(x, y, (4 + 5 * scatter(star, 3)) * detail, { points = 4, alpha = twinkle })
  end
  if sky.sprite then
    draw.sprite(sky.sprite, width * sky.x, height * sky.y, { scale = detail })
  end
  local index, margin = 0, CLOUD_MARGIN * scale
  for _, cloud in pairs(defs.clouds) do
    index = index + 1
    local x = (width * (index * CLOUD_SPACING % 1) - time * cloud.speed + margin) % (width + 2 * margin)
      - margin
    draw.sprite(cloud.sprite, x, height * cloud.y, { color = sky.clouds, scale = cloud.scale * scale })
  end
end

---Fills the screen with the sky, behind everything else.
---@param worn Outfit?
---@param time number
function outfit.draw_sky(worn, time)
  local width, height = system.size()
  draw.group({ layer = SKY_LAYER, fixed = true }, function()
    outfit.paint_sky(worn, width, height, time)
  end)
end

---The colour that the sky's light tints the scenery.
---@param worn Outfit?
---@return string
function outfit.light(worn)
  return sky_of(worn).light
end

---The entity to spawn as the duck's child, if it wears a trail.
---@param worn Outfit?
---@return string? id
function outfit.trail(worn)
  local part = item(worn, "trail")
  return part and part.entity
end

return outfit
