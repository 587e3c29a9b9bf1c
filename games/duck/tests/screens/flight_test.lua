-- The screens round a flight: pause and game over.

local bot = require("bot")
local duck = require("screens.helpers")

local function paused()
  local game = duck.click(duck.home(nil, duck.SHORT), "Start Game")
  game.wait(2)
  return duck.press(game, "escape")
end

test("5.15 the game-over screen has the flight's figures", function()
  local game = duck.over()
  local state, shown = game.state(), {}
  for index, id in ipairs({ "score", "distance", "time", "level", "coins", "enemies", "bosses" }) do
    shown[index] = duck.text(game, id)
  end
  local time = ("0:%02d"):format(state.time)
  expect.equal(
    shown,
    { tostring(state.score), state.distance .. " m", time, "1", tostring(state.coins), "0", "0" }
  )
end)

test("5.15 a shot fired too late does not start another flight, and a moment later one press does", function()
  local game = duck.click(duck.home(duck.unbeatable(), duck.SHORT), "Start Game")
  while game.scene() == "duck:play" do
    game.wait(0.2)
  end
  expect.equal(duck.press(game, "space").scene(), "duck:over")
  game.wait(0.6)
  expect.equal(duck.press(game, "space").scene(), "duck:play")
end)

test("5.16 Replay Level has the same layout, and enters no high score", function()
  local game = duck.click(duck.home(nil, duck.SHORT), "Start Game")
  game.wait(3)
  local layout = game.look().entities
  duck.click(duck.crash(game), "Replay Level")
  game.wait(3)
  expect.truthy(#layout > 6)
  local again = game.look().entities
  for index, entity in ipairs(layout) do
    expect.equal(again[index].def, entity.def)
    expect.near(again[index].y, entity.y, 1, entity.def)
  end
  duck.crash(game)
  expect.equal(
    { duck.text(game, "standing"), #game.save("base").boards.main },
    { "Practice enters no high score", 1 }
  )
end)

test("5.16 Replay Level starts at the level that was reached, and so does its Restart", function()
  local game = duck.crash(launch({ start = "level_3", mods = { duck.SHORT } }))
  local seed = game.state("short").seed
  duck.click(duck.press(duck.click(game, "Replay Level"), "escape"), "Restart")
  expect.equal(
    { game.state().level, duck.options(game).practice, game.state("short").seed },
    { 3, true, seed }
  )
end)

test("5.16 Watch shows the flight, and Back returns with nothing counted twice", function()
  local game = duck.over()
  local saved = game.save("base")
  local seconds = game.state().time + game.defs().rules["duck:main"].fall_time
  duck.click(game, "Watch").wait(2)
  expect.equal(duck.text(game, "length"), ("0:%02d"):format(seconds))
  expect.truthy(duck.click(game, "Back").widget("Game Over"))
  expect.equal(game.save("base"), saved)
end)

test("5.16 an achievement that the flight earned is not announced again in Watch", function()
  local game = duck.crash(duck.click(duck.home(nil, duck.SHORT, duck.EXTRAS), "Start Game"))
  expect.contains(game.look().sounds, "base:achievement")
  duck.click(game, "Watch").wait(2)
  local heard = table.concat(game.look().sounds, " ")
  expect.contains(heard, "duck:level_start")
  expect.falsy(heard:find("base:achievement"))
end)

test("5.17 Share Recording hands the flight to the runtime", function()
  expect.equal(duck.last_request(duck.click(duck.over(), "Share Recording")).type, "share")
end)

test("5.18 coins and stats are kept when the window is closed in the middle of a flight", function()
  local game = duck.click(duck.home(), "Start Game")
  bot.fly(game, { seconds = 15 })
  local state = game.state()
  local saved = game.relaunch().save("base")
  expect.truthy(state.coins > 0 and state.hearts > 0)
  expect.equal({ saved.coins, saved.stats["duck:coins"].value }, { state.coins, state.coins })
  expect.near(saved.stats["duck:distance"].value, state.distance, 3)
  expect.near(saved.stats["duck:time"].value, state.time, 0.3)
end)

test("5.18 the quit key works in pause and at game over", function()
  for _, game in ipairs({ paused(), duck.over() }) do
    expect.equal(duck.press(game, "f10").requests(), { { type = "quit" } })
  end
end)

test("6.1 Resume, Esc and the pad's Start go on with the same flight", function()
  local game = paused()
  for _, resume in ipairs({ "enter", "escape", "pad_start" }) do
    local time = game.state().time
    expect.equal(game.scene(), "duck:pause")
    game.wait(1)
    expect.equal(duck.press(game, resume).scene(), "duck:play")
    expect.near(game.state().time, time + 0.1, 0.05)
    duck.press(game, "escape")
  end
  expect.equal(duck.click(game, "Resume").scene(), "duck:play")
end)

test("6.2 Restart begins a new flight", function()
  local game = duck.click(paused(), "Restart")
  expect.equal(game.scene(), "duck:play")
  expect.truthy(game.state().time < 0.2)
  expect.equal(game.save("base").stats["duck:games"].value, 2)
end)

test("6.3 Home and Quit Game leave the flight", function()
  expect.equal(duck.click(paused(), "Home").scene(), "duck:home")
  expect.equal(duck.click(paused(), "Settings", "Home").scene(), "duck:home")
  expect.equal(duck.click(paused(), "Quit Game").requests(), { { type = "quit" } })
end)

test("6.4 Back or Esc returns from the settings to the same paused flight", function()
  local game = paused()
  local state = game.state()
  expect.equal(duck.click(game, "Settings").scene(), "base:settings")
  expect.equal(duck.click(game, "Back").scene(), "duck:pause")
  expect.equal(duck.press(duck.click(game, "Settings"), "escape").scene(), "duck:pause")
  expect.equal(game.state(), state)
end)

test("6.4 a key that is rebound in pause shows in the same flight", function()
  local game = duck.press(duck.click(paused(), "Settings", "Controls", "duck:shoot/keys/1"), "z")
  expect.equal(duck.text(duck.click(game, "Back", "Resume"), "duck:shot.key"), "Z")
end)
