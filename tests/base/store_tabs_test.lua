local fixture = require("helpers")

local LAST = "Umbrellas and Parasols"

local function open_store(mod)
  local game = launch({ game = "tests/base/fixture", mods = { "tests/base/mods/" .. mod } })
  fixture.click(game, "Shop")
  return game
end

test("tabs that fit share one strip", function()
  expect.equal(open_store("extra").widget("slots").type, "tabs")
end)

test("tabs that do not fit scroll by the wheel, and keep their whole names", function()
  local game = open_store("wardrobe")
  expect.falsy(game.widget(LAST))
  local strip = game.widget("slots").rect
  game.move(strip[1] + 30, strip[2] + 30)
  game.wheel(40)
  game.wait(0.5)
  expect.truthy(game.widget(LAST).rect[3] > 200)
  fixture.click(game, LAST)
  expect.truthy(game.widget("wardrobe:umbrellas"))
end)

test("keys and pad reach the last tab, and its items", function()
  for prefix, accept in pairs({ [""] = "enter", pad_ = "pad_south" }) do
    local game = open_store("wardrobe")
    for _ = 1, 7 do
      fixture.press(game, prefix .. "right")
    end
    for _, button in ipairs({ accept, prefix .. "down", accept }) do
      fixture.press(game, button)
    end
    expect.equal(game.save("base").worn, { umbrellas = "wardrobe:umbrellas" })
  end
end)
