-- An attack: marks the duck's row, rushes along it, and comes back in from the right. The attacker must `hover`.

local stage = require("internal.play.stage")
local strikes = require("internal.play.strikes")

---Pixels beyond the screen at which the attacker is out of sight.
local AWAY = 220

---@class duck.Charge: Behaviour
local charge = {}

---@param attack Entity
function charge.come_back(attack)
  local attacker = strikes.attacker(attack)
  attacker.charging, attacker.vx = nil, 0
  world.teleport(attacker, system.size() + AWAY, attacker.y)
  strikes.finish(attack)
end

---@param attack Entity
function charge.rush(attack)
  local attacker, speed = strikes.attacker(attack), math.max(1, strikes.speed(attack))
  attacker.charging, attacker.vx, attacker.vy = true, -speed, 0
  strikes.sound(attack)
  fx.shake(defs.feel.main.boss_shake / 3, 0.6)
  timer.after((attacker.x + AWAY) / speed, charge.come_back, attack)
end

function charge.spawn(attack)
  local y = stage.duck().y
  attack.parent.goal_y = y
  strikes.wind_up(attack)
  strikes.mark(attack, system.size() / 2, y)
  timer.after(attack.windup, charge.rush, attack)
end

return charge
