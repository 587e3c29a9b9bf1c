local bot = require("bot")
local play = require("play.helpers")

local function beaten(bosses)
  return function(state)
    return state.bosses == bosses
  end
end

test("balance: the bot beats the first boss on Easy on at least 18 of 20 seeds", function()
  local wins = 0
  for seed = 1, 20 do
    wins = wins + bot.fly(play.fly({ seed = seed, difficulty = "easy" }), { done = beaten(1) }).bosses
  end
  expect.truthy(wins >= 18, wins .. " wins")
end)

test("balance: the bot reaches and beats every boss in one run", function()
  expect.equal(bot.fly(play.fly({ seed = 1, difficulty = "easy" }), { done = beaten(4) }).bosses, 4)
end)

-- A slow bot falls sooner, which keeps this short. Easy only has to outlast Normal, so it is stopped once it has.
test("balance: the bot survives for less time at each harder setting", function()
  local harder = 0
  for _, difficulty in ipairs({ "insane", "hard", "normal", "easy" }) do
    local total = 0
    for seed = 1, 3 do
      local limit = difficulty == "easy" and harder - total + 1 or nil
      total = total
        + bot.fly(play.fly({ seed = seed, difficulty = difficulty }), { reaction = 0.7, seconds = limit }).time
    end
    expect.truthy(
      total > harder,
      ("%d s in all on %s, and %d s on the next"):format(total, difficulty, harder)
    )
    harder = total
  end
end)
