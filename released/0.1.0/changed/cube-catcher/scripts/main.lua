-- Cube Catcher. The screens are in scenes/, the rules in internal/ and the painting in internal/view/.

local game = {}

function game.start()
  scene.push("menu")
end

return game
