-- Sets up the save, and goes straight to the board.

local game = {}

function game.start()
  save.tally = save.tally or { sun = 0, moon = 0, draw = 0 }
  if not defs.opponents[save.opponent or ""] then
    save.opponent = "four-in-a-row:awake"
  end
  scene.push("play")
end

return game
