-- A row of stars above the game's lives, which lights up as a streak grows.

local STEP, RADIUS = 34, 14 -- pixels
local CHEER_TIME = 1.2 -- seconds

local meter = {}

---@return ui.Widget
function meter.widget()
  local hits = defs.streaks.main.hits
  local cheering = state.won_at ~= nil and scene.time() - state.won_at < CHEER_TIME
  local lit = cheering and hits or state.streak or 0
  local color = cheering and "tap-the-dot:hurt" or "tap-the-dot:perfect"
  local stars = ui.canvas({
    width = hits * STEP,
    height = STEP,
    draw = function()
      for index = 1, hits do
        local style = { color = index <= lit and color or "tap-the-dot:gloom" }
        draw.star((index - 0.5) * STEP, STEP / 2, RADIUS, style)
      end
    end,
  })
  local caption = ui.label({
    id = "second_wind",
    text = tr(cheering and "won" or "title"),
    color = cheering and color or "tap-the-dot:mist",
    size = 15,
    weight = 700,
    spacing = 2,
  })
  return ui.stack({
    width = "100%",
    height = "100%",
    ui.column({ right = 76, top = 240, width = 220, gap = 4, align = "center", caption, stars }),
  })
end

return meter
