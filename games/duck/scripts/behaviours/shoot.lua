-- A part of the pilot: fires each ability that is a `weapon`, when its action is pressed or held.

local abilities = require("internal.play.abilities")

local WEAPONS = abilities.with_actions(true)

---@type PilotBehaviour
local shoot = {}

function shoot.action_pressed(duck, action)
  abilities.use_pressed(WEAPONS, action, duck)
end

function shoot.before_tick(duck)
  abilities.use_held(WEAPONS, duck)
end

return shoot
