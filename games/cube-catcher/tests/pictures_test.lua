-- What the player sees, through the real renderer.

local play = require("helpers")

test("F5 F9 cubes, the midline and both backgrounds look as they should", function()
  local game = play.free_play()
  play.drop(game, 400, 150)
  play.drop(game, 800, 250)
  game.wait(0.6)
  game.compare("tests/pictures/canyon.png")
  play.click(game, "Change Background")
  game.wait(1)
  game.compare("tests/pictures/northern_lights.png")
end)

test(
  "every colour of cube, each special cube, the bomb and the saw stand out from both backgrounds",
  function()
    for _, background in ipairs({ "canyon", "aurora" }) do
      local game = play.challenge({
        mods = { "tests/mods/staged", "tests/mods/lineup" },
        save = { base = { settings = { ["cube-catcher:background"] = "cube-catcher:" .. background } } },
      })
      game.wait(4.5)
      game.compare(("tests/pictures/lineup_%s.png"):format(background))
    end
  end
)

---Relative luminance, as the Web Content Accessibility Guidelines define it.
local function luminance(color)
  local total = 0
  for index, weight in ipairs({ 0.2126, 0.7152, 0.0722 }) do
    local part = tonumber(color:sub(2 * index, 2 * index + 1), 16) / 255
    total = total + weight * (part <= 0.04045 and part / 12.92 or ((part + 0.055) / 1.055) ^ 2.4)
  end
  return total
end

test("one of a cube's two rims has a contrast of 4 to 1 with any colour behind it", function()
  local defs = launch().defs()
  local rim = defs.feel["cube-catcher:main"].rim
  local dark, light = luminance(rim.dark), luminance(rim.light)
  -- The worst background is the one that has the same contrast with both.
  expect.truthy(math.sqrt((light + 0.05) / (dark + 0.05)) >= 4)
  expect.truthy(rim.width >= 3)
end)
