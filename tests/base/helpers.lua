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

return helpers
