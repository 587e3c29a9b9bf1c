-- The parts that the HUD's pieces are made of.

local controls = require("base:controls")

local BAR_WIDTH, BAR_HEIGHT = 400, 12
local OVERFLOW = 32
local POP_TIME = 0.35

local hud = {}

---The layer on which pieces in the place `free` paint over the flight.
hud.LAYER = 20
---The layer for words that must hide nothing: over the scenery, and behind all that flies.
hud.BACK_LAYER = -6

---Outlined text that can be read over any sky.
---@param id string
---@param text string|number
---@param size number
---@param color? string
---@return ui.Widget
function hud.label(id, text, size, color)
  return ui.label({
    id = id,
    text = text,
    size = size,
    weight = 800,
    color = color or "hud_paper",
    outline_color = "hud_ink",
    outline_width = size > 24 and 4 or 3,
  })
end

---A canvas over a box, which may paint a little outside it.
---@param inset number The box's distance from its parent's left and top.
---@param width number
---@param height number
---@param paint fun(width: number, height: number)
---@return ui.Widget
function hud.canvas(inset, width, height, paint)
  return ui.canvas({
    left = inset - OVERFLOW,
    top = inset - OVERFLOW,
    width = width + 2 * OVERFLOW,
    height = height + 2 * OVERFLOW,
    draw = function()
      draw.group({ x = OVERFLOW, y = OVERFLOW }, function()
        paint(width, height)
      end)
    end,
  })
end

---@class HudBar
---@field id string
---@field value number From 0 to 1.
---@field color string
---@field width? number
---@field height? number
---@field paint? fun(width: number, height: number) Paints over the bar.

---A bar like that of a boss's health.
---@param bar HudBar
---@return ui.Widget
function hud.bar(bar)
  local width = bar.width or BAR_WIDTH
  local height = bar.height or BAR_HEIGHT
  -- The screen is only laid out again when it has changed, so the bar moves in whole pixels.
  local value = math.round(bar.value * width) / width
  return ui.row({
    padding = 3,
    radius = height,
    background = "hud_ink",
    ui.progress({ id = bar.id, value = value, color = bar.color, width = width, height = height }),
    bar.paint ~= nil and hud.canvas(3, width, height, bar.paint),
  })
end

---Falls from 1 to 0 just after a moment.
---@param time number? On the scene's clock.
---@return number
function hud.pop(time)
  return time and 1 - tween.ease("out_cubic", (scene.time() - time) / POP_TIME) or 0
end

---Paints a line of big outlined letters, centred on x 0, as the banners are.
---@param text string
---@param y number
---@param size number
---@param color string
function hud.draw_line(text, y, size, color)
  draw.text(text, 0, y, {
    size = size,
    weight = 900,
    spacing = 1.5,
    color = color,
    align = "center",
    valign = "middle",
    outline_width = 2 + size / 14,
    outline_color = "hud_ink",
  })
end

---What an action's first key is called. Keys are no part of a run, so a replay shows the game's own.
---@param action string A full id.
---@param player? integer 1 by default.
---@return string
function hud.key_name(action, player)
  local button = controls.buttons(action, "keys", player)[1] or input.buttons(action, player)[1]
  return button and controls.label(button) or ""
end

return hud
