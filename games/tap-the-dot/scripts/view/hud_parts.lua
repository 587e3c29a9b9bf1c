-- What the HUD's widgets are made of. A mod's can use these to look the same.

local mode = require("mode")

local BUTTON_WIDTH = 180
local POP_TIME = 0.3

local hud_parts = {}

---@param kind MarkKind
---@return Mark?
function hud_parts.latest(kind)
  return scene.data().latest[kind]
end

---@param mark Mark?
---@return number seconds
function hud_parts.age(mark)
  return mark and math.max(0, scene.time() - mark.time) or math.huge
end

---Falls from 1 to 0 just after a mark is left.
---@param mark Mark?
---@return number
function hud_parts.pop(mark)
  return 1 - tween.ease("out_cubic", math.min(1, hud_parts.age(mark) / POP_TIME))
end

---@param a Mark?
---@param b Mark?
---@return Mark?
function hud_parts.newer(a, b)
  return hud_parts.age(a) <= hud_parts.age(b) and a or b
end

---A mode that starts with few lives warns only of the last.
---@return boolean
function hud_parts.are_lives_low()
  local threshold = defs.feel.main.low_lives
  if mode.rules().lives <= threshold then
    threshold = math.min(threshold, 1)
  end
  return state.lives <= threshold
end

---A line of text that can be read over the city.
---@param props ui.LabelProps
---@return ui.Widget
function hud_parts.pill(props)
  props.size, props.weight = 18, 700
  return ui.row({ background = "ink", radius = 18, height = 36, padding = { 0, 20 }, ui.label(props) })
end

---A button like those along the top.
---@param props ui.ButtonProps
---@return ui.Widget
function hud_parts.button(props)
  props.size, props.background, props.width = "small", "glass", BUTTON_WIDTH
  return ui.button(props)
end

return hud_parts
