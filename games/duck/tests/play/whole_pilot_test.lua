-- Mods that patch the duck's `behaviours`. The figures are those that Duck 1.0.0 gives.

local play = require("play.helpers")

local FIGURES = {
  pilot_alone = "240.000 384.223, score 405, coins 0, enemies 15, hearts 3",
  pilot_appended = "751.983 384.223, score 315, coins 8, enemies 8, hearts 1",
  pilot_first = "749.335 388.954, score 435, coins 12, enemies 12, hearts 3",
  pilot_removed = "240.000 330.000, score 385, coins 0, enemies 13, hearts 3",
  pilot_swapped = "240.000 384.223, score 405, coins 0, enemies 15, hearts 3",
}

for mod, figures in pairs(FIGURES) do
  test(mod .. " flies, shoots and is hit as in Duck 1.0.0", function()
    local game = play.fly({ seed = 2, mods = { "sway", mod } })
    game.press("space")
    for _, key in ipairs({ "w", "e", "d", "left_shift", "s", "a", "e", "d" }) do
      play.hold(game, key, 0.4)
      game.wait(2)
    end
    local state, duck = game.state(), play.duck(game)
    local found = ("%.3f %.3f, score %d, coins %d, enemies %d, hearts %d"):format(
      duck.x,
      duck.y,
      state.score,
      state.coins,
      state.enemies,
      state.hearts
    )
    expect.equal(found, figures)
  end)
end
