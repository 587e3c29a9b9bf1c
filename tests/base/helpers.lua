-- Drives the fixture game.

local helpers = {}

function helpers.click(game, text)
  game.click(text)
  game.wait(0.5)
end

function helpers.press(game, button)
  game.tap(button)
  game.wait(0.5)
end

---The fixture, with `saved` as base's save.
function helpers.launch(saved, calls)
  return launch({ game = "tests/base/fixture", save = { base = saved, fixture = { calls = calls } } })
end

---The fixture, after it has made these calls. Their answers are in `state.answers`.
function helpers.call(calls, saved)
  local game = helpers.launch(saved, calls)
  helpers.click(game, "Call")
  return game
end

function helpers.answers(calls, saved)
  return helpers.call(calls, saved).state("fixture").answers
end

---Opens each of base's screens on this save, and writes to each part of it. Any error fails the test.
function helpers.open_every_screen(saved)
  local game = helpers.launch(saved, {
    { "wallet.add", 40 },
    { "shop.buy", "fixture:cap" },
    { "shop.wear", "fixture:cap" },
    { "stats.record", "fixture:kills", 1, "fixture:wasp" },
    { "stats.breakdown", "fixture:time" },
    { "controls.rebind", "fixture:fire", "g" },
    { "scores.add", "main", "Cy", 1 },
    { "scores.open", "main" },
    { "achievements.open" },
    { "scores.offer", "main", 2 },
  })
  local function click(text)
    game.click(text)
    game.wait(0.05)
  end
  local function back()
    game.tap("escape")
    game.wait(0.05)
  end
  click("Settings")
  click("Controls")
  back()
  click("Shop")
  click("Hats")
  back()
  click("Call")
  for index, answer in ipairs(game.state("fixture").answers) do
    expect.falsy(type(answer) == "string" and answer, "call " .. index)
  end
  for _, scene in ipairs({ "base:name_dialog", "base:achievements", "base:leaderboard" }) do
    expect.equal(game.scene(), scene)
    back()
  end
end

return helpers
