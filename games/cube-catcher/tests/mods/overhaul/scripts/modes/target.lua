-- Ends at a score that the save sets, which must therefore be among the run's options.

local round = require("cube-catcher:round")

local target = {}

function target.options()
  return { goal = save.goal or 100 }
end

function target.tick()
  if packs["cube-catcher"].state.score >= run.options().goal then
    round.finish()
  end
end

return target
