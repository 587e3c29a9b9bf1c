local bot = require("bot")
local play = require("helpers")

local BUTTONS =
  { "space", "space", "space", "enter", "escape", "up", "down", "pad_south", "pad_start", "touch" }
local STEPS = 250

---One random thing that a player might do. Several can fall within the same tick.
local function act(game)
  local roll = math.random(10)
  if roll <= 5 then
    game.tap(BUTTONS[math.random(#BUTTONS)], math.random(1279), math.random(719))
  elseif roll == 6 then
    game.tap("mouse_left", math.random(1279), math.random(24, 64))
  elseif roll == 7 then
    game.blur()
  elseif roll == 8 then
    game.type("é")
  else
    game.wait(math.random() * 2)
  end
  game.wait(math.random() * 0.02)
end

test("random play keeps to the rules, and every game of it replays", function()
  local seen = {}
  for seed = 1, 3 do
    math.randomseed(seed)
    local game = play.open({ seed = seed })
    for _ = 1, STEPS do
      act(game)
      if #game.requests() > 0 then
        game = play.open({ seed = seed })
      end
      local state = game.state()
      seen[game.scene()] = true
      expect.truthy(state.lives >= 0 and state.lives <= 10)
      expect.equal(state.level, 1 + math.floor(state.score / 5))
      expect.truthy(
        state.lives == 0 or (play.ahead(state) + 14.01) % 360 <= 184.02,
        "the bar heads for the dot"
      )
    end
  end
  for _, name in ipairs({ "tap-the-dot:menu", "tap-the-dot:results", "base:settings", "base:leaderboard" }) do
    expect.truthy(seen[name], name .. " was reached")
  end
end)

test("random play in a late lock and in a daily run breaks nothing, and every game of it replays", function()
  local seen = {}
  for seed = 1, 4 do
    math.randomseed(seed)
    local game = play.open_lock(46 + seed, { seed = seed })
    if seed % 2 == 0 then
      game = launch({ date = "2027-03-0" .. seed })
      play.settle(game)
      play.click(game, "Daily Run")
    end
    local dots = game.defs().dots
    for _ = 1, STEPS / 2 do
      play.settle(game)
      local is_moving = game.scene() == "tap-the-dot:play" and game.state().phase == "moving"
      if #game.requests() > 0 then
        break
      elseif is_moving and math.random() < 0.8 then
        bot.move(game, dots, 0.03)
      else
        act(game)
      end
      seen[game.scene()] = true
    end
  end
  expect.truthy(seen["tap-the-dot:lock_results"] and seen["tap-the-dot:results"])
end)
