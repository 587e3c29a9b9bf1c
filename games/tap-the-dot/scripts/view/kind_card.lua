-- A kind of dot, shown off the ring: as an icon, or on a card with its name and how to play it.

local dot = require("view.dot")
local mode = require("mode")
local palette = require("view.palette")

local kind_card = {}

---@param id string One of the `dots`.
---@param size number Pixels.
---@return ui.Widget
function kind_card.icon(id, size)
  local def = defs.dots[id]
  local color = def.color or palette.of(state.level).dot
  local radius = size * 0.33
  return ui.canvas({
    width = size,
    height = size,
    draw = function()
      local x = size / 2
      local scale = radius / (mode.rules().dot_radius * math.max(1, def.size))
      if def.hold > 0 then
        x = size * 0.3
        scale = scale * 0.8
        draw.line(x, size / 2, size * 0.72, size / 2, { color = color, width = radius * 0.5, alpha = 0.55 })
        draw.circle(
          size * 0.8,
          size / 2,
          radius * 0.55,
          { color = "ink", outline_width = 2, outline_color = color }
        )
      end
      dot.draw(
        x,
        size / 2,
        scene.time(),
        { def = id, color = color, mood = "calm", scale = scale, glows = false }
      )
    end,
  })
end

---@param id string One of the `dots`.
---@return ui.Widget
function kind_card.card(id)
  local def = defs.dots[id]
  return ui.row({
    width = 300,
    min_height = 72,
    padding = { 4, 10, 4, 4 },
    gap = 6,
    background = "glass",
    radius = 14,
    border_width = 2,
    border_color = state.dot_def == id and (def.color or "white") or "track",
    kind_card.icon(id, 64),
    ui.column({
      width = 216,
      def.name ~= nil and ui.label({ text = tr(def.name), size = 18, weight = 800, color = def.color }),
      def.hint ~= nil and ui.label({ text = tr(def.hint), size = 15, wrap = true }),
    }),
  })
end

return kind_card
