-- Opens on the title.

local game = {}

function game.start()
  sound.set_music("night")
  scene.push("title")
end

return game
