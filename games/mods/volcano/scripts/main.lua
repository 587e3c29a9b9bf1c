-- Gives Frost its effect: a ring round the duck, for as long as Duck says that the power-up lasts.

local flight = require("duck:flight")

local FROST = "volcano:frost"

local mod = {}

mod.on = {
  -- `state` outlasts a flight, and a replay starts without it, so each flight must begin from the same.
  ["duck:run_started"] = function()
    state.frozen = 0
  end,
  ["duck:power_up_used"] = function(power_up)
    -- A second Frost prolongs the first, whose ring is still there.
    if power_up.def == FROST and not world.first("frost_ring") then
      local ring = world.spawn("frost_ring", { parent = flight.duck(), scale = 0.2 })
      tween.to(ring, { scale = 1 }, 0.3, { ease = "out_back" })
    end
  end,
}

return mod
