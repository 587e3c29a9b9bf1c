local BULLETS, TARGETS = 5000, 500

---@type Main
local game = {}

function game.start()
  state.overlaps = 0
  for i = 1, BULLETS + TARGETS do
    local def = i <= BULLETS and "bullet" or "target"
    world.spawn(def, { x = 13 * i % 1280, y = 7 * i % 720, vx = 50 + i % 100, vy = 30 + i % 70 })
  end
end

function game.tick()
  local overlaps = 0
  for _ in world.contacts() do
    overlaps = overlaps + 1
  end
  state.overlaps = overlaps
end

return game
