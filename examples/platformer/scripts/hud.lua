-- Outlined text on the screen, over the world.

local hud = {}

---@param text string|number
---@param x number
---@param y number
---@param size number
---@param style? { color?: string, align?: "left"|"center"|"right", alpha?: number }
function hud.text(text, x, y, size, style)
  style = style or {}
  draw.text(text, x, y, {
    size = size,
    weight = 800,
    color = style.color or "cream",
    align = style.align or "center",
    alpha = style.alpha,
    valign = "middle",
    outline_width = size > 20 and 2 or 1,
    outline_color = "ink",
    fixed = true,
    layer = 10,
  })
end

return hud
