-- Stops near the edge, marks a line to the duck, then dives along it. Configured by `dive`.

local effects = require("internal.play.effects")
local stage = require("internal.play.stage")

local ENTRY_TIME = 0.6
local DOTS, DOT_SPACING = 34, 40

---@class duck.Dive: Behaviour
local dive = {}

---@param enemy Entity
function dive.plunge(enemy)
  local speed, heading = enemy.dive.speed * math.sqrt(state.tuning.aggression), math.rad(enemy.heading)
  enemy.vx, enemy.vy, enemy.heading = math.cos(heading) * speed, math.sin(heading) * speed, nil
  effects.sound("dive", enemy.x)
end

---@param enemy Entity
function dive.take_aim(enemy)
  enemy.heading = stage.aim(enemy.x, enemy.y)
  -- Its picture faces left.
  tween.to(enemy, { angle = enemy.heading % 360 - 180 }, enemy.dive.windup / 2)
  timer.after(enemy.dive.windup, dive.plunge, enemy)
  effects.sound("warning", enemy.x)
end

function dive.spawn(enemy)
  enemy.vx, enemy.vy = 0, 0
  tween.to(enemy, { x = enemy.dive.x }, ENTRY_TIME)
  timer.after(ENTRY_TIME, dive.take_aim, enemy)
end

function dive.draw(enemy, x, y)
  if enemy.heading then
    local heading = math.rad(enemy.heading)
    local style =
      { color = "hud_danger", outline_width = 2, outline_color = "hud_paper", layer = enemy.layer - 1 }
    for index = 1, DOTS do
      local along = (index + enemy.age * 5 % 1) * DOT_SPACING
      draw.circle(x + math.cos(heading) * along, y + math.sin(heading) * along, 7, style)
    end
  end
end

return dive
