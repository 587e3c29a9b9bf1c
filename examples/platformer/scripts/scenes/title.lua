-- The title card. After a win it also shows how that went.

local hud = require("hud")
local level = require("level")

local title = {}

local CONTROLS = {
  { action = "Run", buttons = "Arrows or stick" },
  { action = "Jump", buttons = "Space or pad A" },
  { action = "Crouch", buttons = "Down or pad B" },
  { action = "Swipe", buttons = "X or pad X" },
}

function title.enter()
  level.build(level.list()[1]).finished = true
  level.look_at(0, 1)
end

---@param event InputEvent
function title.input(event)
  if event.type == "press" and event.action == "jump" then
    run.start("play", { level = 1 })
  end
end

---@param result { coins: integer, falls: integer }
function title.resume(result)
  scene.data().result = result
  save.best = math.max(save.best or 0, result.coins)
end

---@param now number
function title.draw(now)
  local sky = level.list()[1].sky
  local result = scene.data().result
  draw.background(sky[1], sky[2])
  hud.text(result and "You made it!" or "Fox Trot", 160, 38 + math.sin(now * 2) * 2, 36, { color = "gold" })
  if result then
    hud.text(("Coins %d    Falls %d    Best %d"):format(result.coins, result.falls, save.best), 160, 76, 11)
  else
    for row, control in ipairs(CONTROLS) do
      local y = 58 + row * 12
      hud.text(control.action, 136, y, 9, { align = "right", color = "gold" })
      hud.text(control.buttons, 144, y, 9, { align = "left" })
    end
  end
  hud.text("Space or pad A to play", 160, 166, 11, { alpha = 0.8 + math.sin(now * 5) * 0.2 })
end

return title
