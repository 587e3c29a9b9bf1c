local hud_parts = require("cube-catcher:hud_parts")

local note = {}

function note.screen()
  return hud_parts.card({ width = 176 }, { hud_parts.reading("A NOTE", { text = 12 }) })
end

return note
