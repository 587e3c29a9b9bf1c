local duck = require("screens.helpers")
local play = require("play.helpers")
local progress = require("progress.helpers")

local function shown(game)
  local ids = {}
  for _, widget in ipairs(game.look().widgets) do
    ids[#ids + 1] = tostring(widget.id):match("^(.*)%.text$")
  end
  return ids
end

local function defeat_wasps(game, count)
  for _ = 1, count do
    play.put(game, "wasp", 420, 330)
    play.tap(game, "space")
    game.wait(0.3)
  end
end

local function go_home(game)
  return duck.click(duck.press(game, "escape"), "Home")
end

local function with_chores(saved)
  return launch({ mods = { progress.RANGE, progress.CHORES }, save = { base = saved } })
end

test(
  "there are 30 missions or more, whose stars reach the highest rank, and each later rank unlocks an upgrade",
  function()
    local defs = launch().defs()
    local count, stars, unlocking = 0, 0, {}
    for _, mission in pairs(defs.missions) do
      count, stars = count + 1, stars + mission.stars
    end
    expect.truthy(count >= 30)
    for _, upgrade in pairs(defs.upgrades) do
      unlocking[upgrade.rank] = true
    end
    for id, rank in pairs(defs.ranks) do
      expect.truthy(rank.stars <= stars and (rank.stars == 0 or unlocking[id]), id)
    end
  end
)

test("every id that a mission waits for is defined", function()
  local defs, known = launch().defs(), {}
  for _, definitions in pairs(defs) do
    for id in pairs(definitions) do
      known[id] = true
    end
  end
  for id, mission in pairs(defs.missions) do
    for _, values in pairs(mission.where) do
      for _, value in ipairs(values) do
        expect.truthy(known[value], id .. " waits for " .. value)
      end
    end
  end
end)

test(
  "three missions are on offer, and a finished one earns its stars at once and is replaced after the flight",
  function()
    local game = launch({ mods = { progress.RANGE } })
    local first = { "duck:far_1", "duck:purse_1", "duck:wasps_1" }
    expect.equal(shown(game), first)
    duck.click(game, "Start Game").wait(17.5)
    expect.truthy(game.widget("Mission complete") and game.widget("Fly 100 m in one flight"))
    expect.equal(game.save().missions_done, { ["duck:far_1"] = 1 })
    expect.equal(shown(duck.press(game, "escape")), first)
    expect.equal(duck.text(game, "duck:far_1.count"), "Done!")

    game = game.relaunch()
    expect.equal(shown(game), { "duck:purse_1", "duck:wasps_1", "duck:dashes_1" })
    expect.equal({ duck.text(game, "rank"), duck.text(game, "rank_stars") }, { "Hatchling", "1 / 2" })
  end
)

test("a total adds up over flights and launches, and a task for one flight starts again", function()
  local game = launch({ mods = { progress.RANGE } })
  for _ = 1, 2 do
    defeat_wasps(duck.click(game, "Start Game"), 4)
    game.wait(7.5)
    game = game.relaunch()
  end
  expect.equal(duck.text(game, "duck:wasps_1.count"), "8 / 10")
  expect.equal(duck.text(game, "duck:far_1.count"), "54 / 100")
end)

test("the stars of missions bring a rank", function()
  local game =
    duck.click(launch({ mods = { progress.RANGE }, save = { duck = progress.saved(1) } }), "Start Game")
  defeat_wasps(game, 10)
  expect.equal(play.heard(game, "rank_reached"), { { def = "duck:duckling" } })
  expect.equal(duck.text(go_home(game), "rank"), "Duckling")
end)

test("a mission can be swapped, and keeps its progress for when it comes back", function()
  local game = duck.click(launch({ mods = { progress.RANGE } }), "Start Game")
  defeat_wasps(game, 2)
  duck.click(go_home(game), "Missions", "swap_3")
  expect.equal(shown(game), { "duck:far_1", "duck:purse_1", "duck:dashes_1" })

  local saved = game.save()
  saved.missions_done = {}
  for id in pairs(game.defs().missions) do
    saved.missions_done[id] = id ~= "duck:wasps_1" and 1 or nil
  end
  game = duck.click(launch({ save = { duck = saved } }), "Missions")
  expect.equal(duck.text(game, "duck:wasps_1.count"), "2 / 10")
  expect.falsy(game.widget("swap_1").enabled)
end)

test("a hit starts the count again in a mission that says so", function()
  local game = duck.click(with_chores(), "Start Game")
  game.wait(4)
  play.give(game, "stinger")
  game.wait(4)
  expect.falsy(game.save().missions_done)
  game.wait(1.5)
  expect.equal(game.save().missions_done, { ["chores:clean"] = 1 })
end)

test("a mission may ask for an option of the flight", function()
  for difficulty, stars in pairs({ normal = false, hard = 1 }) do
    local game =
      duck.click(with_chores({ settings = { ["duck:difficulty"] = "duck:" .. difficulty } }), "Start Game")
    game.wait(2)
    expect.equal((game.save().missions_done or {})["chores:brave"] or false, stars)
  end
end)

test(
  "a mission that needs an upgrade waits until that is owned, and displaces none that was dealt",
  function()
    local game = duck.click(with_chores({ coins = 5 }), "Start Game")
    duck.click(go_home(game), "Upgrades", "chores:boots", "Missions")
    expect.equal(shown(game), { "chores:clean", "chores:hiccups", "chores:brave" })
    expect.contains(shown(duck.click(game, "swap_1")), "chores:fleet")
  end
)

test("a mod's mission counts the mod's own event, and its stars outlast the mod", function()
  local game = duck.click(with_chores(), "Start Game")
  for _ = 1, 2 do
    play.tap(game, "e")
    game.wait(7)
  end
  expect.equal(game.save().missions_done["chores:hiccups"], 5)
  expect.equal(duck.text(game.relaunch({ mods = {} }), "rank"), "Paddler")
end)

test("a mission's count follows a reload and a rewind", function()
  local game = duck.click(launch({ mods = { progress.RANGE } }), "Start Game")
  defeat_wasps(game, 2)
  game.reload()
  game.wait(3)
  defeat_wasps(game, 3)
  expect.equal(game.save().missions_best["duck:wasps_1"], 5)
  game.rewind(2)
  expect.equal(game.save().missions_best["duck:wasps_1"], 2)
end)

test("a save with values of the wrong type opens, and keeps the rest", function()
  local saved = {
    missions_done = { ["duck:far_1"] = 1, ["duck:purse_1"] = "x" },
    missions_dealt = 7,
    upgrades_owned = "no",
  }
  local game = duck.click(launch({ save = { duck = saved } }), "Upgrades", "Missions", "Start Game")
  expect.equal(game.state().missions, { "duck:purse_1", "duck:wasps_1", "duck:dashes_1" })
end)

test("2.11 Round Trip counts different bosses, those of an older save too", function()
  local function round_trip(keys)
    local stats = { ["duck:bosses"] = { value = 9, keys = keys }, ["duck:level"] = { value = 4, keys = {} } }
    local game =
      launch({ save = { base = { stats = stats } }, start = "boss_4", mods = { "tests/play/mods/short" } })
    local before = (game.save("base").stats["duck:boss_kinds"] or {}).value
    game.press("space")
    repeat
      game.wait(0.1)
    until game.state().bosses == 1 or game.state().hearts == 0
    return { before, (game.save("base").achievements or {})["duck:round_trip"] or false }
  end
  expect.equal(round_trip({ ["duck:queen_wasp"] = 9 }), { 1, false })
  expect.equal(
    round_trip({ ["duck:queen_wasp"] = 5, ["duck:old_owl"] = 3, ["duck:robo_goose"] = 1 }),
    { 3, true }
  )
end)

test("a save from before there were missions keeps everything, and starts at the first rank", function()
  local old = {
    achievements = { ["duck:round_trip"] = true },
    boards = { main = { { name = "Duck", score = 1141 } } },
    coins = 73,
    owned = { ["duck:cap"] = true },
    worn = { hat = "duck:cap" },
    stats = { ["duck:level"] = { keys = {}, value = 5 } },
  }
  local game = launch({ save = { base = old, duck = {} }, versions = { duck = "1.0.0" } })
  expect.equal({ duck.text(game, "rank"), duck.text(game, "best") }, { "Hatchling", "Best 1,141" })
  duck.click(game, "Upgrades", "Missions", "Home", "High Scores")
  expect.equal({ game.scene(), game.relaunch().save("base") }, { "duck:high_scores", old })
end)
