local hud_parts = require("cube-catcher:hud_parts")

local points = {}

function points.screen()
  return hud_parts.sign({ id = "points", text = packs["cube-catcher"].state.score, size = 48 })
end

return points
