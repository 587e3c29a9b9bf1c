-- Tap the Dot. The rules are in rules.lua, the screens in scenes/ and the painting in view/.

local game = {}

function game.start()
  scene.push("menu")
end

return game
