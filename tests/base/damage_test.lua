local fixture = require("helpers")

local function sound_save()
  return {
    coins = 50,
    boards = {
      main = { { name = "Ann", score = 9, mods = { extra = "1.0.0" } }, { name = "Bob", score = 5 } },
    },
    stats = {
      ["fixture:kills"] = { value = 2, keys = { ["fixture:wasp"] = 2 } },
      ["fixture:time"] = { value = 9 },
    },
    achievements = { ["fixture:secret"] = true },
    owned = { ["fixture:cap"] = true },
    worn = { hat = "fixture:cap" },
    settings = { ["base:volume"] = 0.5, ["base:player_name"] = "Ann" },
    bindings = { ["fixture:jump"] = { "q" } },
    standing = { board = "main", score = 3, offered = true, mods = { extra = "1.0.0" } },
  }
end

---Puts `value` in the place of all that lies `depth` tables deep.
local function damage(saved, depth, value)
  for key, item in pairs(saved) do
    if depth == 1 then
      saved[key] = value
    elseif type(item) == "table" then
      damage(item, depth - 1, value)
    end
  end
  return saved
end

test("every screen opens, whatever is wrong at any depth of the save", function()
  for depth = 1, 5 do
    for _, value in ipairs({ true, -1e300, ("x"):rep(20000), { { 5 }, false } }) do
      fixture.open_every_screen(damage(sound_save(), depth, value))
    end
  end
end)

test("an entry keeps its score when its name is unusable, and its neighbours are kept", function()
  local entries = { { name = { name = "Bob" }, score = 9 }, "rubbish", { name = "Ann", score = 5 } }
  local game = fixture.call({ { "scores.add", "main", "Cy", 7 } }, { boards = { main = entries, other = 5 } })
  expect.equal(game.save("base").boards, {
    main = { { name = "?", score = 9 }, { name = "Cy", score = 7 }, { name = "Ann", score = 5 } },
    other = 5,
  })
end)

test("a stat keeps its sound parts beside damaged ones", function()
  local saved = { stats = { ["fixture:games"] = { value = 4, keys = { easy = 1, hard = "x" } } } }
  local answers = fixture.answers({
    { "stats.record", "fixture:games", 3, "hard" },
    { "stats.record", "fixture:games", 1, 2 },
    { "stats.get", "fixture:games" },
    { "stats.breakdown", "fixture:games" },
  }, saved)
  expect.equal(answers[3], 8)
  expect.equal({ answers[4][1].key, answers[4][2].key, answers[4][3].key }, { "hard", 2, "easy" })
end)
