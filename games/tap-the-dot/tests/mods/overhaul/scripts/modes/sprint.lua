-- Ends at a score that the save sets, which must therefore be among the run's options.

local round = require("tap-the-dot:round")

local sprint = {}

function sprint.options()
  return { goal = save.goal or 100 }
end

function sprint.seed()
  return 7
end

function sprint.enter()
  state.is_cracked = false
end

function sprint.tick()
  if packs["tap-the-dot"].state.score >= run.options().goal then
    round.finish()
  end
end

return sprint
