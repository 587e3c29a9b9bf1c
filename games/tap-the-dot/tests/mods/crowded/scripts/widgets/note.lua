local hud_parts = require("tap-the-dot:view.hud_parts")

local note = {}

function note.screen()
  return hud_parts.pill({ text = "A note" })
end

return note
