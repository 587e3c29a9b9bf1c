local duck = require("screens.helpers")
local play = require("play.helpers")
local progress = require("progress.helpers")

local function daily(options)
  return duck.click(launch(options), "Daily Run")
end

---What the flight has dealt after a while.
local function layout(game)
  game.wait(6)
  local things = {}
  for index, entity in ipairs(game.look().entities) do
    things[index] = { entity.def, entity.x, entity.y }
  end
  return { things, game.state().upgrades }
end

test(
  "the daily run is the same whatever the player's seed, difficulty and upgrades, and differs the next day",
  function()
    local today = layout(daily({ seed = 1, date = "2027-03-04" }))
    local save = {
      duck = progress.saved(999, "tailwind"),
      base = { settings = { ["duck:difficulty"] = "duck:insane" } },
    }
    expect.equal(layout(daily({ seed = 2, date = "2027-03-04", save = save })), today)
    expect.fails(function()
      expect.equal(layout(daily({ seed = 1, date = "2027-03-05" })), today)
    end, "expected")
  end
)

test("the date is an option of the run, and picks a weapon and a gadget", function()
  local weapons, count = {}, 0
  for day = 1, 9 do
    local date = "2027-03-0" .. day
    local game = daily({ date = date, mods = { progress.RANGE } })
    expect.equal(progress.options(game), { mode = "daily", date = date, difficulty = "duck:normal" })
    local slots = {}
    for id in pairs(game.state().upgrades) do
      slots[game.defs().upgrades[id].slot] = id
    end
    expect.truthy(slots.weapon and slots.gadget)
    count = count + (weapons[slots.weapon] and 0 or 1)
    weapons[slots.weapon] = true
  end
  expect.truthy(count >= 3)
end)

test(
  "each day has its own board, here and online, and a flight past midnight goes on the day that it began",
  function()
    local game = launch({ date = "2027-03-04" })
    progress.go_online(game, "main", "daily@2027-03-04")
    duck.click(game, "Daily Run").date("2027-03-05")
    duck.click(duck.crash(game), "High Scores")
    expect.truthy(game.widget("2027-03-04") and game.widget("new_entry"))
    expect.equal(progress.sent(game), { "daily@2027-03-04" })
    local boards = game.save("base").boards
    expect.equal({ boards.main, #boards["daily@2027-03-04"] }, { nil, 1 })

    duck.click(game, "Home", "High Scores", "Daily Run")
    expect.truthy(game.widget("2027-03-05") and game.widget("No scores yet"))
    expect.equal(duck.click(game, "Play Again").state().date, "2027-03-05")
  end
)

test("Replay Level keeps a daily run's day and upgrades", function()
  local game = duck.crash(daily({ date = "2027-03-04" }))
  local upgrades = game.state().upgrades
  game.date("2027-03-05")
  duck.click(game, "Replay Level")
  expect.equal({ game.state().date, game.state().upgrades }, { "2027-03-04", upgrades })
end)

test("nobody can join a daily run", function()
  local game = daily({})
  play.tap(game, "l")
  expect.equal(#play.all(game, "player"), 1)
end)
