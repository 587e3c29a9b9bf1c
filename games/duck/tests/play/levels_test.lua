local bot = require("bot")
local play = require("play.helpers")

local BOSSES = { "queen_wasp", "old_owl", "robo_goose", "thunderbird" }

test("5.1, 5.2, 5.5 each level brings on all of its spawn table, and no other threat", function()
  for number = 1, 4 do
    local game = play.fly({ start = "level_" .. number, mods = { "sturdy", "endless" } })
    local defs, listed, seen = game.defs(), {}, play.seen(game, 70)
    for _, entry in ipairs(defs.levels["duck:level_" .. number].spawns) do
      expect.truthy(seen[entry.id], entry.id)
      listed[entry.id] = true
    end
    for id in pairs(seen) do
      expect.truthy(listed[id] or not (defs.enemies[id] or defs.obstacles[id]), id)
    end
  end
end)

test("5.22 of six types of obstacle, some move", function()
  local game, moving = play.range("sturdy"), {}
  for _, id in ipairs({ "balloon", "crate", "pine", "saw", "storm_cloud", "tower" }) do
    play.put(game, id, 1200, 200)
    local before = play.first(game, id)
    game.wait(0.5)
    local after = play.first(game, id)
    if math.abs(after.y - before.y) + math.abs(after.x - before.x + 150) > 15 then
      table.insert(moving, id)
    end
  end
  expect.equal(moving, { "balloon", "crate", "saw" })
end)

test(
  "5.5, 5.23 four levels follow each other, each with its scenery, music and boss, then repeat harder",
  function()
    local game = play.fly({ mods = { "short", "sturdy" } })
    local levels, own, speeds = game.defs().levels, {}, {}
    for number = 1, 5 do
      local index = (number - 1) % 4 + 1
      local level = levels["duck:level_" .. index]
      expect.equal({ game.state().level, game.state().level_id }, { number, "duck:level_" .. index })
      play.await(game, BOSSES[index], 1)
      expect.equal(game.wishes().music, "duck:boss")
      for _, part in ipairs(number <= 4 and { level.music, level.scenery.far, level.scenery.ground } or {}) do
        expect.falsy(own[part], part)
        own[part] = true
      end
      game.wait(1.5)
      expect.equal(#play.all(game, "scenery_far"), 1)
      speeds[number] = game.state().speed
      bot.fly(game, {
        reaction = 0.1,
        done = function(state)
          return state.level > number
        end,
      })
    end
    expect.near(speeds[5], speeds[1] * 1.15, 0.01)
    expect.equal(game.state().bosses, 5)
  end
)

test("5.5 a level plays its music, and its distance brings the boss after a warning", function()
  local game = play.fly({ mods = { "sturdy" } })
  expect.equal(game.wishes().music, "duck:meadow")
  while game.state().phase == "flying" do
    game.wait(0.5)
  end
  expect.near(game.state().distance, game.defs().levels["duck:level_1"].length, 4)
  expect.contains(game.look().sounds, "duck:warning")
  expect.falsy(play.first(game, "queen_wasp"))
  play.await(game, "queen_wasp", 2.5)
end)

for number, id in ipairs(BOSSES) do
  test("5.23 the " .. id .. " has a health bar and three phases, and announces its attacks", function()
    local game = play.fly({ start = "boss_" .. number, mods = { "range", "sturdy" } })
    local defs = game.defs()
    play.await(game, id, 3)
    expect.equal(play.text(game, "boss"), defs.bosses["duck:" .. id].name)
    expect.equal(game.widget("boss_health").value, 1)

    local health, windups, attacks = 1, 0, {}
    bot.fly(game, {
      done = function(state, look)
        for _, sound in ipairs(look.sounds) do
          windups = windups + (sound == "duck:boss_windup" and 1 or 0)
          expect.truthy(sound ~= "duck:boss_attack" or windups > 0, "an attack with no warning")
        end
        for _, entity in ipairs(look.entities) do
          attacks[entity.def] = defs.attacks[entity.def]
        end
        for _, widget in ipairs(look.widgets) do
          health = widget.id == "boss_health" and widget.value or health
        end
        return state.bosses == 1
      end,
    })
    local kinds = 0
    for _, attack in pairs(attacks) do
      expect.truthy(attack.windup >= 0.8)
      kinds = kinds + 1
    end
    expect.truthy(kinds >= 3 and windups >= kinds and health < 0.1)
    expect.equal(
      play.heard(game, "boss_phase_started"),
      { { def = "duck:" .. id, phase = 2 }, { def = "duck:" .. id, phase = 3 } }
    )
    expect.equal(play.heard(game, "boss_defeated"), { { def = "duck:" .. id, level = number } })
    game.wait(3.6)
    expect.equal(play.heard(game, "level_started")[2].level, number + 1)
    expect.truthy(game.state().coins >= defs.bosses["duck:" .. id].coins)
  end)
end

---The first obstacles of the level that has just begun, each with its height, and the lane at each beat.
---`each_moment` plays meanwhile.
local function layout(game, each_moment)
  local found, obstacles = { lanes = {} }, game.defs().obstacles
  repeat
    each_moment(game)
    for _, entity in ipairs(game.look().entities) do
      -- Those that bob are caught at different heights.
      if obstacles[entity.def] and not obstacles[entity.def].motion then
        found[entity.def .. " " .. entity.y] = true
      end
    end
    local course = game.state().course
    found.lanes[course.beats] = course.beats > 4 and course.lane or nil
  until course.beats == 14
  return found
end

test("5.1, 5.16 a level's layout depends on the seed and its number, and not on how it is played", function()
  local function idle(game)
    game.wait(0.6)
  end
  local function fight(game)
    game.tap("e")
    game.press("space")
    play.hold(game, "w", 0.3)
    play.hold(game, "s", 0.3)
    game.release("space")
  end
  local function second_level(seed)
    return play.fly({ seed = seed, start = "level_2", mods = { "sturdy" } })
  end
  local expected = layout(second_level(7), idle)
  expect.equal(layout(second_level(7), fight), expected)
  expect.truthy(layout(second_level(8), idle).lanes[14] ~= expected.lanes[14])

  local game = play.fly({ seed = 7, start = "boss_1", mods = { "sturdy" } })
  bot.fly(game, {
    done = function(state)
      return state.bosses == 1
    end,
  })
  while game.state().level == 1 do
    game.wait(0.05)
  end
  expect.equal(layout(game, idle), expected)
end)
