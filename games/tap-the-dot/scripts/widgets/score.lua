-- The score, or the dots that a lock has left. It swells at a hit and shrinks to fit inside the ring.

local hud_parts = require("view.hud_parts")

local SIZE = 104

local widget = {}

---@return ui.Widget
function widget.screen()
  local number = state.lock and state.lock.left or state.score
  local digits = #tostring(number)
  local swell = 1 + 0.16 * hud_parts.pop(hud_parts.latest("hit"))
  local size = math.round(SIZE * math.min(1, 3 / digits) * swell)
  return ui.column({
    align = "center",
    ui.label({
      text = tr(state.lock and "to_go" or "score"),
      color = "mist",
      size = 15,
      weight = 700,
      spacing = 4,
    }),
    ui.row({ height = 116, ui.label({ id = "score", text = number, size = size, weight = 800 }) }),
  })
end

return widget
