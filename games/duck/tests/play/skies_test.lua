-- Each level's sky, light and weather under each background, and how threats and coins show against them.

local play = require("play.helpers")

local LEVELS = { "duck:level_1", "duck:level_2", "duck:level_3", "duck:level_4" }
local BACKGROUNDS = { "duck:day", "duck:dawn", "duck:sunset", "duck:night" }
---Two colours that are this far apart, with red, green and blue from 0 to 255, are plainly different.
local PLAIN = 30

local function open(mod, saved)
  local mods = { "tests/play/mods/skies", mod and "tests/play/mods/" .. mod }
  local game = launch({ mods = mods, save = { base = saved } })
  game.wait(0.1)
  return game
end

local function command(game, ...)
  game.type(table.concat({ ... }, " "))
  game.wait(0.1)
end

local function distance(one, other)
  local sum = 0
  for at = 2, 6, 2 do
    sum = sum + (tonumber(one:sub(at, at + 1), 16) - tonumber(other:sub(at, at + 1), 16)) ^ 2
  end
  return math.sqrt(sum)
end

---The mean over the two colours that the scenery does not hide.
local function sky_distance(one, other)
  return (distance(one.top, other.top) + distance(one.middle, other.middle)) / 2
end

local function sky_of(game, level, background)
  command(game, "fly", level, background)
  return game.state("skies").colors
end

local function light_of(game)
  for _, entity in ipairs(game.entities()) do
    if entity.def == "duck:scenery_ground" then
      return entity.color
    end
  end
  error("there is no ground")
end

local function each_pair(list, check)
  for first = 1, #list do
    for second = first + 1, #list do
      check(list[first], list[second])
    end
  end
end

local function expect_all_differ(flights)
  each_pair(flights, function(one, other)
    local both = one.name .. " and " .. other.name
    local apart = sky_distance(one.sky, other.sky)
    expect.truthy(apart >= PLAIN, ("the skies of %s are only %.0f apart"):format(both, apart))
    expect.truthy(one.light ~= other.light, both .. " have the same light")
  end)
end

local function visit(game, level, background)
  local sky = sky_of(game, level, background)
  return { name = level .. " under " .. background, sky = sky, light = light_of(game) }
end

test("5.5 each level has its own sky and light, under every background", function()
  local game = open()
  for _, background in ipairs(BACKGROUNDS) do
    local flights = {}
    for index, level in ipairs(LEVELS) do
      flights[index] = visit(game, level, background)
    end
    expect_all_differ(flights)
  end
end)

test("2.2-2.5, 2.10, 5.5 each background changes the sky and the light of every level", function()
  local game = open()
  for _, level in ipairs(LEVELS) do
    local flights = {}
    for index, background in ipairs(BACKGROUNDS) do
      flights[index] = visit(game, level, background)
    end
    expect_all_differ(flights)
  end
end)

test("5.5 each level has its own weather, which passes behind every threat", function()
  local game = open()
  local defs = game.defs()
  local seen = {}
  for _, id in ipairs(LEVELS) do
    command(game, "fly", id, "duck:day")
    local weather = defs.levels[id].weather
    expect.truthy(weather and play.first(game, weather), id .. " has no weather")
    local particles = defs.entities[weather].emitter.particles
    expect.falsy(seen[particles], id .. " has another level's weather")
    seen[particles] = true

    local hindmost = defs.obstacles["duck:pine"].layer
    expect.truthy(defs.particles[particles].layer < hindmost, particles)
    for _, picture in ipairs(defs.skies[defs.levels[id].sky].pictures) do
      expect.truthy(not picture.layer or picture.layer < hindmost, picture.sprite)
    end
  end
end)

test("5.5 one level's sky turns into the next without a jump", function()
  local game = open("lagoon")
  local wanted = sky_of(game, "duck:level_2", "duck:day")
  local first = sky_of(game, "lagoon:lagoon", "duck:day")
  local before = first
  for _ = 1, 20 * 30 do
    game.wait(1 / 30)
    local now = game.state("skies").colors
    expect.truthy(sky_distance(before, now) < sky_distance(first, wanted) / 10, "a jump")
    before = now
    if sky_distance(now, wanted) == 0 then
      break
    end
  end
  expect.equal(before, wanted)
end)

test("5.5 a mod's level with no sky of its own has the background's", function()
  local game = open("lagoon")
  local night = game.defs().shop_items["duck:night"].sky
  local sky = sky_of(game, "lagoon:lagoon", "duck:night")
  expect.equal({ sky.top, sky.bottom, light_of(game) }, { night.top, night.bottom, night.light })
end)

---The storm's lightning at its brightest, and its greatest change in one tick.
local function watch_lightning(saved)
  local game = open(nil, saved)
  command(game, "fly", "duck:level_4", "duck:day")
  local before = game.state("skies").lightning
  local brightest, steepest = 0, 0
  for _ = 1, 90 do
    game.wait(1 / 60)
    local now = game.state("skies").lightning
    brightest = math.max(brightest, now)
    steepest = math.max(steepest, math.abs(now - before))
    before = now
  end
  return brightest, steepest
end

test("5.5 the storm's lightning swells gently, and there is none while shake is off", function()
  local brightest, steepest = watch_lightning()
  expect.near(brightest, 1, 0.01)
  expect.truthy(steepest < 0.06, "a flash")
  expect.equal(watch_lightning({ settings = { ["base:shake"] = false } }), 0)
end)

-- Each line-up is before the sky that hides it best, and is drawn so large that one lost rim fails the comparison.
for _, line_up in ipairs({
  {
    name = "enemies",
    sky = "duck:level_4 duck:night",
    sprites = "wasp crow frog bat spider drone hawk puffer stinger feather spit laser spark warning coin",
  },
  {
    name = "obstacles",
    sky = "duck:level_2 duck:night",
    sprites = "pine tower balloon storm_cloud saw crate",
  },
  { name = "bosses", sky = "duck:level_3 duck:night", sprites = "queen_wasp old_owl robo_goose thunderbird" },
}) do
  test(("5.5 the line-up of %s stands out from a dark sky"):format(line_up.name), function()
    local game = open()
    command(game, "line_up", line_up.sky, (line_up.sprites:gsub("%S+", "duck:%0")))
    game.wait(2)
    game.compare(("tests/play/skies/%s.png"):format(line_up.name))
  end)
end
