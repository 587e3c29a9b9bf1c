local fixture = require("helpers")

local BEAT = 0.75

local function open_settings(settings)
  local game = launch({
    game = "tests/base/fixture",
    mods = { "tests/base/mods/rhythm" },
    save = { base = { settings = settings } },
  })
  fixture.click(game, "Settings")
  game.move(640, 360)
  game.wheel(20)
  game.wait(0.5)
  return game
end

---Taps so many seconds after each of the next beats.
local function tap_along(game, delays)
  for _, delay in ipairs(delays) do
    local time = game.look().music_time
    game.wait(math.max(1, math.round(time / BEAT) + 1) * BEAT + delay - time)
    game.tap("space")
  end
  game.wait(0.5)
end

test("a game that never reads the music's clock has no row for the latency", function()
  local game = fixture.launch()
  fixture.click(game, "Settings")
  game.move(640, 360)
  game.wheel(20)
  game.wait(0.5)
  expect.truthy(game.widget("Language"))
  expect.falsy(game.widget("Latency"))
end)

test("the latency has a slider, and is saved", function()
  local game = open_settings()
  expect.equal(game.wishes().latency, 0)
  fixture.click(game, "base:latency")
  expect.truthy(game.widget("200 ms"))
  expect.equal(game.relaunch().wishes().latency, 0.2)
end)

test("tapping along measures it, on top of what is set, and the music is then as it was", function()
  local game = open_settings({ ["base:latency"] = 40, ["base:music"] = false })
  fixture.click(game, "Measure")
  expect.equal({ game.wishes().music, game.wishes().volumes.music }, { "base:metronome", 1 })
  tap_along(game, { 0.3, 0.11, 0.09, 0.1, 0.1, 0.12, 0.08, -0.1 })
  expect.equal(game.widget("heading").text, "140 ms")
  game.wait(2)
  expect.equal(game.scene(), "base:settings")
  expect.equal({ game.wishes().latency, game.wishes().volumes.music }, { 0.14, 0 })
  expect.falsy(game.wishes().music)
end)

test("uneven taps give no result, and Esc leaves the setting alone", function()
  local game = open_settings()
  fixture.click(game, "Measure")
  tap_along(game, { 0, 0.3, -0.1, 0.2, 0.1, -0.15, 0.25, 0.05 })
  expect.truthy(game.widget("Those taps were too uneven. Keep going."))
  fixture.press(game, "escape")
  expect.equal({ game.scene(), game.wishes().latency }, { "base:settings", 0 })
end)
