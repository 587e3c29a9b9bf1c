-- Notes in `state` what base's spawning module answers.

local spawning = require("base:spawning")

local game = {}

function game.start()
  state.order, state.levels, state.picks = spawning.in_order("levels"), {}, {}
  for number = 1, 7 do
    state.levels[number] = { spawning.level(number) }
  end
  for id, level in pairs(defs.levels) do
    state.picks[id] = {}
    for index, roll in ipairs({ 0, 0.74, 0.75, 0.999 }) do
      local entry = spawning.pick(level.spawns, function()
        return roll
      end)
      state.picks[id][index] = entry and entry.id or false
    end
  end
end

return game
