-- The cards of the kinds of dot that this game features.

local kind_card = require("view.kind_card")

local MOST_CARDS = 3

local widget = {}

---@return ui.Widget
local function lock_caption()
  local is_new = state.featured[1].from_level == state.level
  return ui.label({
    id = "featured",
    text = tr(is_new and "new_kind" or "featured_kind"),
    color = is_new and "perfect" or "mist",
    size = 15,
    weight = 700,
    spacing = 4,
    align = "center",
  })
end

---@return ui.Widget?
function widget.screen()
  local cards = {}
  for _, kind in ipairs(state.featured) do
    -- A reload may have taken the kind away.
    local def = defs.dots[kind.id]
    if def and (def.name or def.hint) and #cards < MOST_CARDS then
      table.insert(cards, kind_card.card(kind.id))
    end
  end
  if #cards == 0 then
    return nil
  end
  return ui.column({ gap = 6, state.lock ~= nil and lock_caption(), cards })
end

return widget
