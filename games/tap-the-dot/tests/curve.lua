-- Measures how hard the locks are, by letting the bot play them. The manual has the figures of `curve.report`.

local bot = require("bot")
local play = require("helpers")

local curve = {}

---The share of tries at a level that open its lock.
function curve.chance(level, deviation, tries)
  local dots = launch().defs().dots
  local opened = 0
  for try = 1, tries do
    local seed = 1000 * level + try
    math.randomseed(seed)
    local game = play.open_lock(level, { seed = seed })
    bot.play(game, dots, deviation)
    if game.state().lock.left == 0 then
      opened = opened + 1
    end
  end
  return opened / tries
end

---A new player's way to a level: for each level, the `tries` and `minutes` before it was reached.
function curve.career(last_level, deviation, seed)
  math.randomseed(seed)
  local game = play.open_lock(1, { seed = seed })
  local dots = game.defs().dots
  local reached = {}
  local tries = 0
  while game.state().level < last_level do
    -- A person takes a moment before each of the two presses between tries.
    game.wait(0.5)
    bot.play(game, dots, deviation)
    game.wait(0.5)
    play.tap(game)
    tries = tries + 1
    local level = game.state().level
    reached[level] = reached[level] or { tries = tries, minutes = game.time() / 60 }
  end
  return reached
end

---Declares tests that print the full figures. They take several minutes, so no file of the suite calls this.
function curve.report()
  for _, ms in ipairs({ 15, 30, 45 }) do
    for _, level in ipairs({ 1, 5, 10, 20, 30, 40, 50, 60 }) do
      test(("report: %d ms on level %d"):format(ms, level), function()
        print(("%d ms, level %d: %.0f%%"):format(ms, level, 100 * curve.chance(level, ms / 1000, 100)))
      end)
    end
    for seed = 1, 3 do
      test(("report: %d ms, player %d"):format(ms, seed), function()
        local reached = curve.career(40, ms / 1000, seed)
        for _, level in ipairs({ 5, 10, 20, 30, 40 }) do
          local way = reached[level]
          print(
            ("%d ms, player %d, level %d: %d tries, %.1f min"):format(ms, seed, level, way.tries, way.minutes)
          )
        end
      end)
    end
  end
end

return curve
