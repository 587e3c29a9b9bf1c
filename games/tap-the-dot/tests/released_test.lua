-- What players of the first release keep: their saves, and the scores that a server plays again under today's rules.

local play = require("helpers")

---The save that the release wrote, after two games with mods.
local SAVE = {
  base = {
    boards = {
      main = {
        { name = "Bo", score = 30, mods = { ["second-wind"] = "1.0.0" } },
        { name = "Cy", score = 8, mods = { sturdy = "1.2.0" } },
      },
    },
    settings = { ["base:player_name"] = "Cy" },
  },
  ["tap-the-dot"] = {},
}

---For each seed, how the game below ended before there were other modes: its score, its level and the bar's angle.
local ENDINGS = { "30 7 143.503125", "25 6 234.074422", "25 6 352.202740", "37 8 64.557091" }

test("the release's save shows its scores and its name, and keeps them once a lock is saved too", function()
  local game = launch({ save = SAVE, versions = { base = "1.0.0", ["tap-the-dot"] = "1.0.0" } })
  expect.equal({ game.widget("best").text, game.widget("lock_progress").text }, { "30", "Level 1" })
  play.click(game, "Locksmith")
  play.tap(game)
  play.hit(game, 3)

  game = game.relaunch()
  expect.equal(
    { game.save("base").boards, game.save("base").settings },
    { SAVE.base.boards, SAVE.base.settings }
  )
  play.click(game, "Leaderboard")
  expect.equal(play.rows(game), { "Bo 30", "Cy 8" })
  play.click(game, "Back")
  play.click(game, "Play")
  play.tap(game)
  play.hit(game)
  game = game.relaunch()
  play.click(game, "Leaderboard")
  expect.equal(play.rows(game), { "Bo 30", "Cy 8", "Cy 1" })
end)

test("the usual mode ends as it always has, for the same seed and taps", function()
  local endings = {}
  for seed = 1, 4 do
    math.randomseed(seed)
    local game = play.start({ seed = seed })
    while game.state().lives > 0 do
      local state = game.state()
      game.wait(math.max(0, play.ahead(state) + 36 * math.random() - 18) / math.abs(state.speed))
      play.tap(game)
    end
    local state = game.state()
    endings[seed] = ("%d %d %.6f"):format(state.score, state.level, state.bar)
  end
  expect.equal(endings, ENDINGS)
end)
