local function plain()
  return launch({ game = "tests/games/plain" })
end

test("any game's settings screen is in French", function()
  local game = plain()
  game.click("Réglages")
  game.wait(0.5)
  expect.truthy(game.widget("Plein écran"))
  expect.truthy(game.widget("Retour"))
  expect.falsy(game.widget("Back"))
end)

test("plurals and placeholders are filled in", function()
  local game = plain()
  expect.equal(game.widget("one").text, "Il vous manque 1 pièce.")
  expect.equal(game.widget("many").text, "Il vous manque 3 pièces.")
end)

test("thousands are set apart by a no-break space", function()
  local no_break_space = "\194\160"
  expect.equal(plain().widget("number").text, "12" .. no_break_space .. "345")
end)

test("keys have their French names", function()
  expect.equal(plain().widget("key").text, "Maj gauche")
end)

test("it is cosmetic, also in a game that lacks the kinds that it patches", function()
  local mod = plain().state("plain").mods[1]
  expect.equal({ mod.id, mod.cosmetic }, { "french", true })
end)
