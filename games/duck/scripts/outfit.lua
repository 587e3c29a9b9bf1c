-- Paints what the player wears: the duck, one of its `outfit_layers` at a time, and its background. An outfit
-- holds ids of `shop_items` by slot. Any of them may be missing or unknown.

local def_scripts = require("base:def_scripts")
local sky = require("sky")
local spawning = require("base:spawning")

local FLAPS_A_SECOND = 2.4
local BLINK_EVERY, BLINK_SECONDS = 3.4, 0.12
local FACES = { normal = 0, blink = 1, hurt = 2, quack = 3 }

---@alias Outfit table<string, string?>

local outfit = {}

local LAYERS = spawning.in_order("outfit_layers")

---The definition of each slot, by its name in an outfit.
---@type table<string, table>
local SLOTS = {}
---The slots that are drawn on each layer, and those that are attached, in the store's order.
---@type table<string, string[]>
local SLOTS_ON = {}
---@type string[]
local ATTACHED_SLOTS = {}
for _, id in ipairs(spawning.in_order("shop_slots")) do
  local slot = id:match("[^:]*$")
  -- As in the store, a slot that several packs define is one slot. Duck's own say how they are worn.
  local definition = defs.shop_slots["duck:" .. slot] or defs.shop_slots[id]
  if not SLOTS[slot] then
    SLOTS[slot] = definition
    if definition.layer then
      SLOTS_ON[definition.layer] = SLOTS_ON[definition.layer] or {}
      table.insert(SLOTS_ON[definition.layer], slot)
    end
    if definition.attached then
      table.insert(ATTACHED_SLOTS, slot)
    end
  end
end

---The item in a slot, or else the slot's default.
---@param worn Outfit?
---@param slot string
---@return table? definition
local function item(worn, slot)
  local id = worn and worn[slot]
  local default = SLOTS[slot] and SLOTS[slot].default
  return id and defs.shop_items[id] or default and defs.shop_items[default]
end

---@param worn Outfit?
---@return table definition
local function background(worn)
  local chosen = assert(item(worn, "background"))
  return chosen.sky and chosen or defs.shop_items.day
end

---@class DuckPose
---@field angle? number
---@field scale? number
---@field face? "normal"|"hurt"|"quack"
---@field flash? number How far towards white, from 0 to 1.
---@field alpha? number
---@field layer? integer
---@field time? number Seconds, for flapping and blinking.
---@field duck? Entity The duck that is drawn, when it is the one in flight.

---@param pose DuckPose
---@return integer
local function face_frame(pose)
  local face = pose.face or "normal"
  local blinks = face == "normal" and (pose.time or 0) % BLINK_EVERY > BLINK_EVERY - BLINK_SECONDS
  return FACES[blinks and "blink" or face]
end

---@param sprite string
---@param time number
---@return integer?
local function wing_frame(sprite, time)
  local animations = defs.sprites[sprite].animations
  local frames = animations and animations.flap and animations.flap.frames
  return frames and frames[math.floor(time * FLAPS_A_SECOND * #frames) % #frames + 1]
end

---Draws what a layer's script paints, or else its own picture, and then the items that are worn on it.
---@param id string
---@param worn Outfit?
---@param pose DuckPose
local function draw_layer(id, worn, pose)
  local layer = defs.outfit_layers[id]
  local script = def_scripts.module(layer, "outfit_layers")
  if script then
    script.draw(pose, worn or {})
  elseif layer.sprite then
    local tint = layer.tint and item(worn, layer.tint)
    local frame = layer.frames == "flap" and wing_frame(layer.sprite, pose.time or 0)
      or layer.frames == "face" and face_frame(pose)
      or nil
    local style = { frame = frame, color = tint and tint.color, flash = pose.flash }
    draw.sprite(layer.sprite, layer.x, layer.y, style)
  end
  for _, slot in ipairs(SLOTS_ON[id] or {}) do
    local part = item(worn, slot)
    if part and part.sprite then
      draw.sprite(part.sprite, layer.x, layer.y, { color = part.color, flash = pose.flash })
    end
  end
end

---Whether a slot's items show on the duck's picture, as a layer or as the tint of one.
---@param slot string
---@return boolean
function outfit.is_on_duck(slot)
  for _, layer in pairs(defs.outfit_layers) do
    if layer.tint == slot then
      return true
    end
  end
  return SLOTS[slot] ~= nil and SLOTS[slot].layer ~= nil
end

---Draws the duck, facing right, with the middle of its body at `x`, `y`.
---@param worn Outfit?
---@param x number
---@param y number
---@param pose? DuckPose
function outfit.draw_duck(worn, x, y, pose)
  pose = pose or {}
  local group =
    { x = x, y = y, angle = pose.angle, scale = pose.scale, alpha = pose.alpha, layer = pose.layer }
  draw.group(group, function()
    for _, id in ipairs(LAYERS) do
      draw_layer(id, worn, pose)
    end
  end)
end

---Draws the outfit's background in a box at the origin, on the present layer.
---@param worn Outfit?
---@param width number
---@param height number
---@param time number Seconds, for drifting and twinkling.
---@param radius? number Rounds its corners.
function outfit.paint_sky(worn, width, height, time, radius)
  sky.paint(background(worn), width, height, time, radius)
end

---Fills the screen with the sky, behind everything else. Where `scenery.spawn` has put a level, it is that level's.
---@param worn Outfit?
---@param time number
function outfit.draw_sky(worn, time)
  sky.draw(background(worn), time)
end

---The colour that the background's light tints the scenery.
---@param worn Outfit?
---@return string
function outfit.light(worn)
  return background(worn).sky.light
end

---The entity to spawn as the duck's child, if it wears a trail.
---@param worn Outfit?
---@return string? id
function outfit.trail(worn)
  local part = item(worn, "trail")
  return part and part.entity
end

---The entities to spawn as the duck's children: one for the item in each slot that is `attached`.
---@param worn Outfit?
---@return string[] ids
function outfit.attached(worn)
  local ids = {}
  for _, slot in ipairs(ATTACHED_SLOTS) do
    local part = item(worn, slot)
    ids[#ids + 1] = part and part.entity
  end
  return ids
end

return outfit
