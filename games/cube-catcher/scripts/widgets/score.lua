-- The score, which swells at a catch.

local hud_parts = require("hud_parts")

local BUMP_TIME = 0.25

local widget = {}

---@return ui.Widget
function widget.screen()
  local scored_at = scene.data().scored_at
  local bump = scored_at and 1 - tween.ease("out_quad", (scene.time() - scored_at) / BUMP_TIME) or 0
  return hud_parts.card({ width = 160 }, {
    hud_parts.reading(tr("score"), {
      id = "score",
      text = state.score,
      size = 34 + math.round(8 * bump),
      color = draw.mix("ink", "coral", bump),
      align = "center",
    }),
  })
end

return widget
