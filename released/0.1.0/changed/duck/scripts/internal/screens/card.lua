-- The card of the duck and its stats, as the Stats screen shows it and as Share saves it.

local flow = require("internal.screens.flow")
local outfit = require("outfit")
local parts = require("internal.screens.parts")
local shop = require("base:shop")
local stage = require("internal.screens.stage")
local stats = require("base:stats")

local card = { WIDTH = 800, HEIGHT = 480 }

---@param width number
---@param height number
local function paint_photo(width, height)
  local worn = shop.outfit()
  outfit.paint_sky(worn, width, height, 0, 20)
  stage.paint_portrait(worn, width, height)
  draw.rect(
    0,
    0,
    width,
    height,
    { color = "#ffffff00", radius = 20, outline_width = 3, outline_color = "ink" }
  )
end

---@param props ui.PanelProps Where it goes.
---@return ui.Widget
function card.widget(props)
  local figures = { columns = 2, gap = 8 }
  for index, id in ipairs(stats.list()) do
    figures[index] = parts.figure(id, stats.text(id), defs.stats[id].name)
  end
  props.id, props.width, props.height, props.gap = "card", card.WIDTH, card.HEIGHT, 16
  props[1] = ui.row({
    gap = 12,
    ui.column({
      grow = 1,
      width = 0,
      ui.label({ text = tr("card_title"), style = "caption" }),
      ui.label({ text = flow.player_name(), style = "heading" }),
    }),
    ui.image({ sprite = "title", width = 150, height = 60 }),
  })
  props[2] = ui.row({
    grow = 1,
    height = 0,
    gap = 16,
    align = "stretch",
    ui.canvas({ width = 320, draw = paint_photo }),
    ui.scroll({ id = "figures", grow = 1, width = 0, ui.grid(figures) }),
  })
  return ui.panel(props)
end

return card
