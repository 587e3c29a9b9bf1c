-- A part of the pilot: uses each ability that is not a `weapon`, when its action is pressed or held.

local abilities = require("internal.play.abilities")

local ABILITIES = abilities.with_actions(false)

---@type PilotBehaviour
local use_abilities = {}

function use_abilities.action_pressed(duck, action)
  abilities.use_pressed(ABILITIES, action, duck)
end

function use_abilities.before_tick(duck)
  abilities.use_held(ABILITIES, duck)
end

return use_abilities
