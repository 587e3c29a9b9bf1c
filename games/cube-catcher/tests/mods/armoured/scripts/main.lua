-- Uses the hooks of threats: they all fall at one place, and only the second that is touched hurts, a little.

local armoured = {}

armoured.on = {
  ["base:run_started"] = function()
    state.touches = 0
  end,
}

armoured.hooks = {
  ["cube-catcher:next_threat"] = function(threat)
    threat.x = 20
  end,
  ["cube-catcher:hurt"] = function(hurt)
    state.touches = state.touches + 1
    hurt.points, hurt.stun = -1, 0
    return state.touches > 1
  end,
}

return armoured
