-- The stars that each of the bots earns. The figures in docs/cube-catcher.md come from raising `SEEDS` to 40.

local bots = require("bots")

local SEEDS = 1

---Plays each seed, prints the figures, and gives the stars of the middle game and of the best.
local function stars_of(name)
  local scores, games_by_stars, needed = {}, { 0, 0, 0, 0 }, nil
  local function stars(score)
    return (score >= needed[1] and 1 or 0) + (score >= needed[2] and 1 or 0) + (score >= needed[3] and 1 or 0)
  end
  for seed = 1, SEEDS do
    local game = launch({ seed = seed, start = "challenge" })
    game.wait(0.02)
    needed = needed or game.defs().rules["cube-catcher:challenge"].clock.stars
    bots[name](game, seed)
    scores[seed] = game.state().score
    games_by_stars[stars(scores[seed]) + 1] = games_by_stars[stars(scores[seed]) + 1] + 1
  end
  table.sort(scores)
  local median = scores[math.ceil(SEEDS / 2)]
  local counts = table.concat(games_by_stars, ", ")
  print(
    ("%s: %d to %d, median %d; games with 0 to 3 stars: %s"):format(
      name,
      scores[1],
      scores[SEEDS],
      median,
      counts
    )
  )
  return { median = stars(median), best = stars(scores[SEEDS]) }
end

for name, most in pairs({ blind = 1, scribbler = 2, reckless = 2, perfect = 2, choosy = 2 }) do
  test(("C1 four presses a second do not earn three stars: the %s bot"):format(name), function()
    expect.truthy(stars_of(name).best <= most)
  end)
end

for name, usual in pairs({ beginner = 1, practised = 2, skilled = 3 }) do
  test(("C1 the %s bot usually earns %d of the stars"):format(name, usual), function()
    expect.equal(stars_of(name).median, usual)
  end)
end
