-- Paints one of the stars that a score earns.

local star = {}

---@param x number
---@param y number
---@param radius number
---@param grown number 0 while it is not earned, and 1 once it has popped into its place.
function star.draw(x, y, radius, grown)
  draw.star(x, y, radius, { color = "#d8c096" })
  if grown > 0 then
    local outline = math.clamp(radius / 10, 1.5, 3)
    local style = { color = "yellow", to_color = "flame", outline_width = outline, outline_color = "ink" }
    draw.star(x, y, 1.1 * radius * grown, style)
  end
end

return star
