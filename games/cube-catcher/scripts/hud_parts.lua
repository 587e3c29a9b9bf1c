-- What the HUD's widgets are made of. A mod's can use these to look the same. None of them takes the pointer, so a
-- bomb can be caught behind one.

local CARD_HEIGHT = 64

local hud_parts = {}

---A slip of paper with a row of widgets on it.
---@param props ui.StackProps
---@param row ui.RowProps
---@return ui.Widget
function hud_parts.card(props, row)
  row.gap, row.padding, row.width, row.height = 10, { 0, 10 }, "100%", "100%"
  props.height = props.height or CARD_HEIGHT
  props[1] = ui.canvas({
    width = "100%",
    height = "100%",
    draw = function(width, height)
      draw.rect(
        0,
        0,
        width,
        height,
        { color = "paper", radius = 16, outline_width = 1.5, outline_color = "sand" }
      )
    end,
  })
  props[2] = ui.row(row)
  return ui.stack(props)
end

---A small caption over a large figure.
---@param caption string
---@param figure ui.LabelProps
---@return ui.Widget
function hud_parts.reading(caption, figure)
  figure.size, figure.weight, figure.height = figure.size or 30, 800, 36
  return ui.column({
    grow = 1,
    ui.label({ text = caption, size = 12, weight = 800, spacing = 1, tone = "muted", align = figure.align }),
    ui.label(figure),
  })
end

---A ring that empties, round a picture.
---@param share number
---@param color string
---@param paint fun(center: number)
---@return ui.Widget
function hud_parts.gauge(share, color, paint)
  return ui.canvas({
    width = 48,
    height = 48,
    draw = function(size)
      local center = size / 2
      draw.arc(center, center, center - 3, 0, 360, { color = "sand", width = 5 })
      if share > 0 then
        draw.arc(
          center,
          center,
          center - 3,
          -90,
          360 * share - 90,
          { color = color, width = 5, round = true }
        )
      end
      paint(center)
    end,
  })
end

---Words that can be read over any background.
---@param props ui.LabelProps
---@return ui.Widget
function hud_parts.sign(props)
  props.color, props.weight, props.outline_color = "paper", 800, "ink"
  return ui.label(props)
end

return hud_parts
