-- The timing that attacks share: a windup that warns, then one or more strikes.

local effects = require("internal.play.effects")
local stage = require("internal.play.stage")

local RECOVERY = 0.25

local strikes = {}

---@param attack Entity
---@return Entity
function strikes.attacker(attack)
  return assert(attack.parent, "an attack is spawned as its attacker's child")
end

---@param attack Entity
function strikes.release(attack)
  tween.to(attack.parent, { scale = 1 }, RECOVERY, { ease = "out_back" })
end

---Shows that the attacker is about to strike.
---@param attack Entity
function strikes.wind_up(attack)
  local attacker = strikes.attacker(attack)
  stage.animate(attacker, "attack")
  tween.to(attacker, { scale = attack.swell }, attack.windup * 0.9)
  timer.after(attack.windup, strikes.release, attack)
  if world.has_tag(attacker, "boss") then
    effects.sound("boss_windup", attacker.x)
  end
end

---@param attack Entity
function strikes.finish(attack)
  stage.animate(attack.parent, "fly")
  attack.parent.goal_y = nil
  world.remove(attack)
end

---Runs an attack from its windup to its end. `warn` is called a windup before each `strike`.
---@param attack Entity
---@param warn? fun(attack: Entity)
---@param strike? fun(attack: Entity)
function strikes.schedule(attack, warn, strike)
  strikes.wind_up(attack)
  for index = 0, attack.repeats - 1 do
    if warn then
      timer.after(index * attack.interval, warn, attack)
    end
    if strike then
      timer.after(attack.windup + index * attack.interval, strike, attack)
    end
  end
  timer.after(attack.windup + attack.repeats * attack.interval, strikes.finish, attack)
end

---The speed of an attack's shots on this difficulty, in pixels a second.
---@param attack Entity
---@return number
function strikes.speed(attack)
  return attack.speed * math.sqrt(state.tuning.aggression)
end

---@param mark Entity
function strikes.fire(mark)
  if mark.shot then
    stage.spawn(mark.shot, { x = mark.x, y = mark.y, direction = mark.heading, speed = mark.shot_speed })
  end
  world.remove(mark)
end

---Marks a place, and spawns the attack's shot there when the windup is over.
---@param attack Entity
---@param x number
---@param y number
---@param heading? number The direction in which the shot flies; without one it stays where it is.
function strikes.mark(attack, x, y, heading)
  local fields = { x = x, y = y, shot = attack.shot, heading = heading, shot_speed = strikes.speed(attack) }
  timer.after(attack.windup, strikes.fire, world.spawn(attack.mark or "warning", fields))
end

---@param attack Entity
function strikes.sound(attack)
  effects.sound(attack.sound, attack.parent.x)
end

return strikes
