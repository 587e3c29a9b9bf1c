---@type Main
local game = {}

function game.start()
  for i = 1, 20000 do
    world.spawn("ball", { x = 13 * i % 1280, y = 7 * i % 720, vx = 50 + i % 100, vy = 30 + i % 70 })
  end
end

return game
