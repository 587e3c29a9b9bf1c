-- Scores as early in a run as it can, and notes each hook that is run before it has reset its state.

local round = require("tap-the-dot:round")

local mod = { hooks = {} }

function mod.start()
  state.early, state.later = {}, 0
end

mod.on = {
  ["base:run_started"] = function()
    round.add_score(5)
    state.seed = run.seed()
  end,
}

for id in pairs(defs.hooks) do
  mod.hooks[id] = function()
    if state.seed == run.seed() then
      state.later = state.later + 1
    else
      table.insert(state.early, id)
    end
  end
end

return mod
