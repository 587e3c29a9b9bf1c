local fixture = require("helpers")

local FIRST = { "toast.show", { title = "Hi", text = "First" } }
local SECOND = { "toast.show", { title = "Hi", text = "Second" } }
local LONG = { "toast.show", { title = "Hi", text = ("Rather a lot of words. "):rep(3) } }

local function with_banner(calls)
  local game = launch({
    game = "tests/base/fixture",
    mods = { "tests/base/mods/banner" },
    save = { fixture = { calls = calls } },
  })
  fixture.click(game, "Call")
  return game
end

test("a toast is at the foot of the screen, and long words make it taller and no wider", function()
  local short = fixture.call({ FIRST }).widget("toast").rect
  local long = fixture.call({ LONG }).widget("toast").rect
  for _, rect in ipairs({ short, long }) do
    expect.near(rect[1] + rect[3] / 2, 640, 1)
    expect.near(rect[2] + rect[4], 708, 1)
  end
  expect.truthy(long[3] <= 480 and long[4] > short[4])
end)

test("a patch moves toasts", function()
  local rect = with_banner({ LONG }).widget("toast").rect
  expect.equal({ rect[1], rect[2], rect[3] }, { 968, 40, 300 })
end)

test("held toasts wait, and are then shown whole and in order", function()
  local game = with_banner({ FIRST, SECOND })
  fixture.press(game, "h")
  fixture.press(game, "h")
  expect.falsy(game.widget("toast"))
  game.wait(20)
  fixture.press(game, "r")
  game.wait(2.5)
  expect.truthy(game.widget("First"))
  game.wait(1)
  expect.truthy(game.widget("Second"))
end)

test("a toast that has been read does not come back after a hold", function()
  local game = with_banner({ FIRST })
  game.wait(2)
  fixture.press(game, "h")
  fixture.press(game, "r")
  expect.falsy(game.widget("toast"))
end)

test("toasts wait for the last of several holds, and a mod cannot end the game's", function()
  local game = with_banner({ { "toast.hold", "card" }, FIRST })
  fixture.press(game, "r")
  expect.falsy(game.widget("toast"))
  local calls = { { "toast.hold", "a" }, { "toast.hold", "b" }, FIRST, { "toast.release", "a" } }
  expect.falsy(fixture.call(calls).widget("toast"))
  table.insert(calls, { "toast.release", "b" })
  expect.truthy(fixture.call(calls).widget("First"))
end)
