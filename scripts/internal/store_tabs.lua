-- The store's tabs. They share one strip while their names fit it, and scroll sideways when they do not.

local shop = require("shop")
local text = require("internal.text")

---The most that a strip of tabs holds.
local MAX_TABS = 500
---Pixels between a strip's ends and its tabs.
local STRIP_INSET = 4

local tabs = {}

---How wide a panel must be for a strip to show every name whole, in a theme.
---@param slots { id: string, name: string }[]
---@param theme table
---@return number
local function width_in(slots, theme)
  local usual = defs.themes.default
  local letters = theme.text and theme.text.button or usual.text.button
  local spacing = theme.spacing or usual.spacing
  local style = {
    size = letters.size,
    weight = letters.weight,
    spacing = letters.spacing,
    font = letters.font or theme.font,
  }
  local width = 2 * (STRIP_INSET + (spacing.padding or usual.spacing.padding))
  for _, slot in ipairs(slots) do
    width = width + draw.measure(slot.name, style) + (spacing.gap or usual.spacing.gap)
  end
  return width
end

---A script cannot ask which theme is in use, so the names must fit in every one.
---@param slots { id: string, name: string }[]
---@param width number
---@return boolean
local function fit(slots, width)
  for _, theme in pairs(defs.themes) do
    if width_in(slots, theme) > width then
      return false
    end
  end
  return true
end

---The slots that get a tab.
---@return { id: string, name: string }[]
function tabs.slots()
  local slots = shop.slots()
  for index = #slots, MAX_TABS + 1, -1 do
    slots[index] = nil
  end
  return slots
end

---@param slots { id: string, name: string }[]
---@param open string The slot whose shelf is shown.
---@param width number Of the panel that they are in, in pixels.
---@param on_change fun(slot: string)
---@return ui.Widget
function tabs.widget(slots, open, width, on_change)
  if fit(slots, width) then
    local options = {}
    for index, slot in ipairs(slots) do
      options[index] = { text = slot.name, value = slot.id }
    end
    return ui.tabs({ id = "slots", options = options, value = open, focus = true, on_change = on_change })
  end
  -- A list scrolls to follow the focus, which a strip of tabs keeps to itself. So each tab is a button here.
  local buttons = { id = "slots", horizontal = true, gap = 8 }
  for index, slot in ipairs(slots) do
    buttons[index] = ui.button({
      id = "slot_" .. text.shown(slot.id),
      text = slot.name,
      size = "small",
      style = slot.id == open and "primary" or "secondary",
      focus = slot.id == open,
      value = slot.id,
      on_click = on_change,
    })
  end
  return ui.scroll(buttons)
end

return tabs
