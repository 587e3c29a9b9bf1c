-- Shows the `points` that were just scored.

---@type Behaviour
local points = {}

function points.draw(entity, x, y)
  local life = entity.age / entity.lifetime
  local style = { x = x, y = y, scale = tween.ease("out_back", life * 4), layer = entity.layer }
  style.alpha = 1 - tween.ease("in_cubic", life)
  draw.group(style, function()
    draw.text(tr("hud_points", { points = entity.points }), 0, 0, {
      size = 28,
      weight = 900,
      align = "center",
      valign = "middle",
      color = "hud_paper",
      outline_width = 4,
      outline_color = "hud_ink",
    })
  end)
end

return points
