-- Opens on the title card.

local game = {}

function game.start()
  scene.push("title")
end

return game
