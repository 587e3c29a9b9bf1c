-- Uses every hook. Its count of dots shows whether the first one comes after `base:run_started`.

local hooked = {}

hooked.on = {
  ["base:run_started"] = function()
    state.dots, state.has_shield = 0, true
  end,
}

hooked.hooks = {
  ["tap-the-dot:next_dot"] = function(dot)
    state.dots = state.dots + 1
    dot.distance, dot.clockwise = 40 * state.dots, true
  end,
  ["tap-the-dot:hit"] = function(hit)
    hit.points = hit.perfect and 3 or 1
  end,
  ["tap-the-dot:miss"] = function(miss)
    if state.has_shield then
      state.has_shield = false
      return false
    end
    miss.lives = miss.cause == "passed" and 4 or 1
  end,
  ["tap-the-dot:score"] = function(score)
    score.points = score.points * 10
  end,
}

return hooked
