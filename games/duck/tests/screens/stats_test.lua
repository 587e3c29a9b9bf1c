local bot = require("bot")
local duck = require("screens.helpers")

local function figures(game, ...)
  local shown = {}
  for index, id in ipairs({ ... }) do
    shown[index] = duck.text(game, "duck:" .. id)
  end
  return shown
end

test("8.1-8.3 8.5 distance, games, time and coins add up over flights", function()
  local game, total = duck.home(), { distance = 0, time = 0, coins = 0 }
  for _ = 1, 2 do
    bot.fly(duck.click(game, "Start Game"), { seconds = 10 })
    local state = duck.press(game, "escape").state()
    for id, value in pairs(total) do
      total[id] = value + state[id]
    end
    duck.click(game, "Home")
  end
  expect.truthy(total.coins > 0)
  expect.equal(
    figures(duck.click(game, "Stats"), "distance", "games", "time", "coins"),
    { total.distance .. " m", "2", ("0:%02d"):format(total.time), tostring(total.coins) }
  )
end)

test("8.5 spending leaves the coins earned in all", function()
  local saved = duck.stats({ coins = 900 })
  saved.coins = 900
  local game = duck.click(duck.home(saved), "Customize", "Hats", "duck:cap", "Home", "Stats")
  expect.truthy(game.save("base").coins < 900)
  expect.equal(figures(game, "coins"), { "900" })
end)

test("8.4 8.4.1 enemies defeated are counted in all and by kind", function()
  local game = duck.click(duck.home(), "Start Game")
  bot.fly(game, { seconds = 20 })
  local defeated, sum = duck.press(game, "escape").state().enemies, 0
  duck.click(game, "Home", "Stats")
  for id in pairs(game.defs().enemies) do
    sum = sum + tonumber(duck.text(game, "defeated/" .. id))
  end
  expect.truthy(defeated > 0)
  expect.equal({ duck.text(game, "duck:enemies"), sum }, { tostring(defeated), defeated })
end)

test("8.8 8.9 the averages are 0 before the first game, and then each total over the games", function()
  expect.equal(figures(duck.click(duck.home(), "Stats"), "average_time", "average_score"), { "0:00", "0" })

  local game = duck.over(duck.stats({ games = 3, time = 400, score = 6000 }))
  local state = game.state()
  local score = math.floor((6000 + state.score) / 4)
  expect.equal(figures(duck.click(game, "High Scores", "Home", "Stats"), "average_time", "average_score"), {
    ("1:%02d"):format((400 + state.time) / 4 - 60),
    ("1,%03d"):format(score - 1000),
  })
end)

test("8.6 Share saves the card, copies a line, and offers a prefilled post", function()
  local saved = duck.stats({ distance = 1234, enemies = 5, coins = 6 })
  saved.settings = { ["base:player_name"] = "Zoë & #1" }
  local game = duck.click(duck.home(saved), "Stats", "Share")
  local picture, copy = game.requests()[1], game.requests()[2]
  local card = game.widget("card").rect
  expect.equal({ picture.type, #game.requests() }, { "save_picture", 2 })
  expect.equal(picture.area, { card[1] - 24, card[2] - 24, card[3] + 48, card[4] + 48 })
  expect.equal(copy.text, "Zoë & #1 has flown 1,234 m in Duck. Enemies defeated: 5. Coins earned: 6. Quack!")

  local link = duck.last_request(duck.click(game, "Post on Bluesky"))
  expect.contains(
    link.url,
    "https://bsky.app/intent/compose?text=Zo%C3%AB%20%26%20%231%20has%20flown%201%2C234"
  )
  expect.equal(duck.click(game, "Back").scene(), "duck:stats")
end)

test("8.7 8.10 Stats has Home and Quit Game", function()
  local game = duck.click(duck.home(), "Stats", "Quit Game")
  expect.equal(game.requests(), { { type = "quit" } })
  expect.equal(duck.click(game, "Home").scene(), "duck:home")
end)
