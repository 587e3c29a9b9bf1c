-- Every part of the pilot as one behaviour, for a duck that changes none of them.

---@type PilotBehaviour[]
local PARTS = {
  require("behaviours.fall"),
  require("behaviours.steer"),
  require("behaviours.follow_dash"),
  require("behaviours.stay_in_sky"),
  require("behaviours.figure"),
  require("behaviours.attract_coins"),
  require("behaviours.collect"),
  require("behaviours.take_hits"),
  require("behaviours.shoot"),
  require("behaviours.use_abilities"),
  require("behaviours.use_power_ups"),
}

local pilot = {}

for _, handler in ipairs({ "spawn", "action_pressed", "before_tick", "tick", "draw" }) do
  pilot[handler] = function(...)
    for _, part in ipairs(PARTS) do
      if part[handler] then
        part[handler](...)
      end
    end
  end
end

return pilot
