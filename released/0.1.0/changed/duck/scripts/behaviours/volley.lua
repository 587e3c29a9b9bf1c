-- An attack: a fan of `count` shots, `spread` degrees apart. A `shot` that is an enemy makes it a summons.

local stage = require("internal.play.stage")
local strikes = require("internal.play.strikes")

local AHEAD = 180
local MARK_OFFSET = -34

---@class duck.Volley: Behaviour
local volley = {}

---@param attack Entity
function volley.strike(attack)
  local x, y = world.position(attack)
  local middle = (attack.aimed and stage.aim(x, y) or AHEAD) + attack.turned
  attack.turned = attack.turned + attack.turn
  world.remove(attack.warning)
  strikes.sound(attack)
  for index = 1, attack.shot and attack.count or 0 do
    local direction = middle + (index - (attack.count + 1) / 2) * attack.spread
    stage.spawn(attack.shot, { x = x, y = y, direction = direction, speed = strikes.speed(attack) })
  end
end

function volley.spawn(attack)
  attack.turned = -attack.turn * (attack.repeats - 1) / 2
  attack.warning = world.spawn("warning", { parent = attack, x = MARK_OFFSET, y = MARK_OFFSET, scale = 0.8 })
  strikes.schedule(attack, nil, volley.strike)
end

return volley
