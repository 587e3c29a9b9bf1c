-- Widgets that several screens share.

local parts = {}

---Big outlined letters, for use over the sky.
---@param text string
---@param size number
---@param color? string
---@return ui.Widget
function parts.banner(text, size, color)
  return ui.label({
    text = text,
    size = size,
    weight = 900,
    color = color or "#ffffff",
    outline_color = "ink",
    outline_width = math.max(3, size / 13),
    align = "center",
    wrap = true,
  })
end

---An icon and a few words, on a scrap of paper.
---@param id string
---@param sprite string
---@param text string
---@param tint? string
---@return ui.Widget
function parts.pill(id, sprite, text, tint)
  return ui.panel({
    padding = { 0, 18, 0, 12 },
    radius = 22,
    ui.row({
      height = 44,
      gap = 8,
      ui.image({ sprite = sprite, width = 26, height = 26, color = tint }),
      ui.label({ id = id, text = text, size = 19, weight = 800 }),
    }),
  })
end

---A number over its caption.
---@param id string
---@param value string
---@param caption string
---@return ui.Widget
function parts.figure(id, value, caption)
  return ui.panel({
    style = "inset",
    padding = { 8, 6 },
    radius = 16,
    gap = 0,
    justify = "center",
    min_height = 78,
    -- Long numbers shrink to fit.
    ui.label({ id = id, text = value, size = math.min(28, 250 / #value), weight = 900, align = "center" }),
    ui.label({ text = caption, style = "caption", size = 15, align = "center" }),
  })
end

return parts
