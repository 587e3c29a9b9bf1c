-- The kinds of dot that have arrived in the locks so far, and the levels of those to come.

local kind_card = require("view.kind_card")
local levels = require("internal.levels")
local picking = require("internal.picking")

local ICON_SIZE, MOST_ICONS = 60, 12

local collection = {}

---@param next_level integer? On which the next kind arrives.
---@return string
local function next_kind_words(next_level)
  if not next_level then
    return tr("all_kinds")
  elseif next_level == state.level + 1 and levels.is_lock_open() then
    return tr("kind_is_next")
  end
  return tr("next_kind", { level = next_level })
end

---@param level integer On which a kind arrives.
---@return ui.Widget
local function unmet_icon(level)
  return ui.column({
    width = ICON_SIZE - 16,
    height = ICON_SIZE - 16,
    margin = 8,
    radius = ICON_SIZE / 2,
    border_width = 2,
    border_color = "gloom",
    justify = "center",
    ui.label({ text = level, color = "mist", size = 15, weight = 700, align = "center" }),
  })
end

---@return ui.Widget|false
function collection.widget()
  local icons = {}
  local next_level = nil
  for index, id in ipairs(picking.later_kinds()) do
    local from_level = defs.dots[id].from_level
    local is_met = from_level <= state.level
    if not is_met then
      next_level = next_level or from_level
    end
    if index <= MOST_ICONS then
      table.insert(icons, is_met and kind_card.icon(id, ICON_SIZE) or unmet_icon(from_level))
    end
  end
  return #icons > 0
    and ui.column({
      margin = { 16, 0, 0, 0 },
      padding = 12,
      gap = 4,
      background = "glass",
      radius = 14,
      ui.label({
        id = "next_kind",
        text = next_kind_words(next_level),
        size = 18,
        weight = 700,
        align = "center",
      }),
      ui.row({ gap = 0, wrap = true, justify = "center", icons }),
    })
end

return collection
