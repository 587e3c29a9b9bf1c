-- Dims the frozen game until the player is ready.

local hud = require("hud")

local pause = { overlay = true }

---@param event InputEvent
function pause.input(event)
  if event.type == "press" and (event.action == "pause" or event.action == "jump") then
    scene.pop()
  end
end

function pause.draw()
  local width, height = system.size()
  draw.rect(0, 0, width, height, { color = "ink", alpha = 0.5 })
  hud.text("Paused", width / 2, height / 2, 24)
end

return pause
