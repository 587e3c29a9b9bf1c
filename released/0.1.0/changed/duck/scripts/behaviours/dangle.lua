-- Hangs by a thread, and lets itself down to the duck's height as it comes near. Configured by `dangle`.

local effects = require("internal.play.effects")
local stage = require("internal.play.stage")

---@type Behaviour
local dangle = {}

function dangle.tick(enemy)
  local duck = stage.duck()
  if not enemy.dropped and enemy.x - duck.x < enemy.dangle.range and enemy.x < system.size() then
    enemy.dropped = true
    tween.to(enemy, { y = duck.y }, enemy.dangle.time, { ease = "out_back" })
    effects.sound("dive", enemy.x, 1.5)
  end
end

function dangle.draw(enemy, x, y)
  draw.line(x, 0, x, y, { color = "hud_paper", width = 2.5, layer = enemy.layer - 1 })
end

return dangle
