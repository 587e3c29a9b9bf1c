local bot = require("bot")
local helpers = require("helpers")

test("Play starts a night, in which the hero walks no faster on a diagonal", function()
  local game = launch()
  game.wait(0.3)
  game.click("Play")
  game.wait(0.3)
  local before = helpers.find(game, "ember")
  game.press("d")
  game.press("up")
  game.wait(1)
  local after = helpers.find(game, "ember")
  expect.near(after.x - before.x, 70 / math.sqrt(2), 1)
  expect.near(after.y - before.y, -70 / math.sqrt(2), 1)
end)

test("a gravestone stops the hero", function()
  local game = helpers.start("dusk")
  game.press("s")
  game.wait(0.82)
  game.release("s")
  game.press("d")
  local is_stopped = false
  for _ = 1, 60 do
    game.wait(0.05)
    is_stopped = is_stopped or helpers.find(game, "ember").vx < 35
  end
  expect.truthy(is_stopped)
end)

test("a pause stops the clock", function()
  local game = helpers.start("dusk")
  game.tap("escape")
  game.wait(2)
  expect.equal(game.scene(), "horde:pause")
  game.tap("escape")
  game.wait(0.1)
  expect.near(game.data().seconds, 0.15, 0.05)
end)

for _, weapon in ipairs({ "wand", "blades", "bell", "storm", "axe" }) do
  test("the " .. weapon .. " alone can defeat enemies", function()
    local game = helpers.start_short("short:" .. weapon)
    expect.equal(#helpers.find(game, "ember").upgrades, 1)
    while game.data().defeated < 2 do
      game.wait(0.25)
      expect.equal(game.scene(), "horde:play")
    end
    expect.equal(helpers.level_of(game, "ember", "horde:" .. weapon), 1)
  end)
end

test("a player who stands still loses, and one press starts again", function()
  local game = launch({ start = "dusk", seed = 1 })
  while game.scene() ~= "horde:over" do
    if game.scene() == "horde:cards" then
      game.tap("space")
    end
    game.wait(1)
  end
  local result = game.data()
  expect.falsy(result.won)
  expect.truthy(result.seconds < 180, "lost after " .. result.seconds .. " s")
  expect.equal(game.save().best, result.defeated)

  game.wait(0.5)
  game.tap("enter")
  game.wait(0.5)
  expect.equal(game.scene(), "horde:play")
  expect.equal(game.data().level, 1)
  expect.equal(helpers.find(game, "ember").wounds, 0)
end)

test("a player who dodges and gathers is doing well after 45 seconds", function()
  local game = helpers.start("dusk")
  bot.play(game, 45)
  expect.equal(game.scene(), "horde:play")
  expect.truthy(game.data().level >= 5)
  expect.truthy(helpers.find(game, "ember").wounds < 50)
end)

test("the king glows before he throws his curses", function()
  local game = helpers.start_short("short:duel")
  game.press("w")
  game.wait(4.3)
  expect.equal(helpers.find(game, "king").animation, "cast")
  expect.equal(#helpers.all(game, "curse"), 0)
  game.wait(0.8)
  expect.equal(#helpers.all(game, "curse"), 14)
end)

test("defeating the king wins the night", function()
  local game = helpers.start_short("king")
  helpers.wait_for(game, "over", 20)
  expect.truthy(game.data().won)
  expect.truthy(game.widget("Dawn breaks!"))
end)

test("the crowd stays near 2,000, mostly in sight, as two heroes cut into it", function()
  local game = launch({ start = "crowd" })
  for _, seconds in ipairs({ 0.02, 1.5 }) do
    game.wait(seconds)
    expect.equal(game.scene(), "horde:play")
    local hero = helpers.find(game, "ember")
    local alive, in_sight = 0, 0
    for _, entity in ipairs(game.entities()) do
      if entity.health then
        alive = alive + 1
        if math.abs(entity.x - hero.x) < 320 and math.abs(entity.y - hero.y) < 180 then
          in_sight = in_sight + 1
        end
      end
    end
    expect.near(alive, 2000, 150)
    expect.truthy(in_sight > 1500)
  end
  expect.truthy(helpers.find(game, "frost"))
  expect.truthy(game.data().defeated > 100)
end)
