local duck = require("screens.helpers")

---Each screen, the button that leads to it, and the arrows that lead from Start Game to that button.
local WAYS = {
  { scene = "duck:play", button = "Start Game", arrows = {} },
  { scene = "duck:store", button = "Customize", arrows = { "down" } },
  { scene = "duck:high_scores", button = "High Scores", arrows = { "down", "right" } },
  { scene = "base:settings", button = "Settings", arrows = { "down", "down" } },
  { scene = "duck:stats", button = "Stats", arrows = { "down", "down", "right" } },
}

test("1.1-1.6 7.2-7.6 the mouse reaches every screen by its button on Home", function()
  for _, way in ipairs(WAYS) do
    local game = duck.home()
    expect.equal(game.scene(), "duck:home")
    expect.equal(duck.click(game, way.button).scene(), way.scene)
  end
end)

for device, buttons in pairs({
  keyboard = { "", "enter", "escape" },
  pad = { "pad_", "pad_south", "pad_east" },
}) do
  test(("1.1-1.6 the %s reaches every screen, and comes back"):format(device), function()
    for _, way in ipairs(WAYS) do
      local game = duck.home()
      for _, arrow in ipairs(way.arrows) do
        duck.press(game, buttons[1] .. arrow)
      end
      expect.equal(duck.press(game, buttons[2]).scene(), way.scene)
      if way.scene ~= "duck:play" then
        expect.equal(duck.press(game, buttons[3]).scene(), "duck:home")
      end
    end
  end)
end

test("7.1 Home has the title art, and its music", function()
  local game = duck.home()
  expect.equal({ game.widget("title").type, game.wishes().music }, { "image", "duck:home" })
end)

test("7.7 Home shows the time since launch, wherever it was spent", function()
  local game = duck.home()
  game.wait(2.2)
  expect.equal(duck.text(game, "since_launch"), "Time since launch 0:02")
  duck.click(game, "Start Game")
  duck.press(game, "escape")
  game.wait(60)
  expect.equal(duck.text(duck.click(game, "Home"), "since_launch"), "Time since launch 1:02")
end)

test("5.18 the quit key works on every screen of Duck's own", function()
  for _, way in ipairs({ "title", "Customize", "High Scores", "Stats" }) do
    local game = duck.press(duck.click(duck.home(), way), "f10")
    expect.equal(game.requests(), { { type = "quit" } }, way)
  end
end)
