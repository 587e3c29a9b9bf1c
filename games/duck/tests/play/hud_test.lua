local duck = require("screens.helpers")
local play = require("play.helpers")

local PLACES = { "top_left", "top", "top_right", "corner", "bottom_left", "bottom_right" }

local function overlaps(a, b)
  return a[1] < b[1] + b[3] and b[1] < a[1] + a[3] and a[2] < b[2] + b[4] and b[2] < a[2] + a[4]
end

local function middle(game, id)
  local rect = game.widget(id).rect
  return rect[1] + rect[3] / 2, rect[2] + rect[4] / 2
end

test("the HUD keeps above where enemies come in and below the ground, and its places do not meet", function()
  for _, language in ipairs({ "en", "fr" }) do
    local game =
      duck.click(launch({ language = language, save = { base = { coins = 9999999 } } }), "start_game")
    duck.press(game, "l")
    local bar = game.widget("progress").rect
    for _, place in ipairs(PLACES) do
      local rect = game.widget("hud_" .. place).rect
      expect.truthy(rect[2] + rect[4] <= 56 or rect[2] >= 650, place)
      expect.truthy(place == "top" or not overlaps(rect, bar), place)
    end
  end
end)

-- The mod makes a faded place vanish altogether, so that a test can tell.
test("each place of the HUD gives way to an enemy, a boss, a shot or a warning that is behind it", function()
  for _, id in ipairs({ "hearts", "progress", "score", "pause", "duck:shot", "duck:speed" }) do
    for _, thing in ipairs({ "puffer", "old_owl", "stinger", "warning" }) do
      local game = play.range("vanishing")
      play.put(game, thing, middle(game, id))
      expect.falsy(game.widget(id), id .. " covers " .. thing)
    end
  end
end)

test("the HUD gives way to the duck, and comes back", function()
  local game = play.range("vanishing")
  play.hold(game, "w", 1)
  expect.equal({ game.widget("hearts") == nil, game.widget("score") == nil }, { true, false })
  play.hold(game, "s", 2)
  expect.truthy(game.widget("hearts") and game.widget("duck:shot"))
end)

test("a notice covers no title, and waits while the share card is up", function()
  local game = duck.home(duck.stats({ distance = 600 }))
  game.wait(0.6)
  expect.falsy(overlaps(game.widget("toast").rect, game.widget("title").rect))
  duck.click(game, "Stats")
  for _, id in ipairs({ "Stats", "card" }) do
    expect.falsy(overlaps(game.widget("toast").rect, game.widget(id).rect), id)
  end
  duck.click(game, "Share").wait(5)
  expect.falsy(game.widget("toast"))
  duck.click(game, "Back").wait(0.5)
  expect.truthy(game.widget("Fledgling"))
end)
