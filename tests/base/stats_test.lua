local fixture = require("helpers")

test("a stat adds up in all and by key, and outlasts the game", function()
  local game = fixture.call({
    { "stats.record", "fixture:kills", 2, "fixture:wasp" },
    { "stats.record", "fixture:kills" },
    { "stats.get", "fixture:kills" },
    { "stats.get", "fixture:kills", "fixture:wasp" },
    { "stats.get", "fixture:kills", "fixture:none" },
  })
  expect.equal(game.state("fixture").answers, { false, false, 3, 2, 0 })
  game = game.relaunch()
  fixture.click(game, "Call")
  expect.equal(game.state("fixture").answers, { false, false, 6, 4, 0 })
end)

test("a stat can keep the highest, and reads with its unit", function()
  local answers = fixture.answers({
    { "stats.record", "fixture:height", 1234567.8 },
    { "stats.record", "fixture:height", 9 },
    { "stats.text", "fixture:height" },
  })
  expect.equal(answers[3], "1,234,567 m")
end)

test("an average is 0 until there is something to divide by", function()
  local answers = fixture.answers({
    { "stats.record", "fixture:time", 7450 },
    { "stats.text", "fixture:pace" },
    { "stats.record", "fixture:games", 2 },
    { "stats.text", "fixture:pace" },
  })
  expect.equal({ answers[2], answers[4] }, { "0:00", "1:02:05" })
end)

test("the list of stats is in order, without the hidden", function()
  expect.equal(
    fixture.answers({ { "stats.list" } })[1],
    { "fixture:games", "fixture:time", "fixture:pace", "fixture:kills" }
  )
end)

test("a breakdown has each loaded definition, and an absent mod's counts stay in the save", function()
  local saved = { stats = { ["fixture:kills"] = { value = 5, keys = { ["extra:moth"] = 5 } } } }
  local calls =
    { { "stats.breakdown", "fixture:kills" }, { "stats.record", "fixture:kills", 1, "fixture:wasp" } }
  local game = fixture.call(calls, saved)
  expect.equal(game.state("fixture").answers[1], { { key = "fixture:wasp", name = "Wasp", value = 0 } })

  game = game.relaunch({ mods = { "tests/base/mods/extra" } })
  fixture.click(game, "Call")
  expect.equal(game.state("fixture").answers[1], {
    { key = "extra:moth", name = "Moth", value = 5 },
    { key = "fixture:wasp", name = "Wasp", value = 1 },
  })
end)

test("what cannot be recorded is an error that names the stat", function()
  local answers = fixture.answers({
    { "stats.record", "fixture:nothing" },
    { "stats.record", "fixture:pace" },
    { "stats.record", "fixture:games", "many" },
  })
  expect.contains(answers[1], 'stats has no "fixture:nothing"')
  expect.contains(answers[2], '"fixture:pace" is an average')
  expect.contains(answers[3], '"fixture:games" cannot take many')
end)

test("numbers and durations read as on a score board and a clock", function()
  local calls = {
    { "format.number", 0 },
    { "format.number", 999 },
    { "format.number", -1000.5 },
    { "format.duration", 59.9 },
    { "format.duration", 3600 },
  }
  expect.equal(fixture.answers(calls), { "0", "999", "-1,000", "0:59", "1:00:00" })
end)
