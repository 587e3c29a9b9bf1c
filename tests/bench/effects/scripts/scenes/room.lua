---@type Scene
local room = {}

function room.enter()
  local options = run.options()
  local lights = options.lights or 0
  for i = 0, 99 do
    world.spawn("wall", { x = 64 + i % 10 * 128, y = 36 + math.floor(i / 10) * 72 })
  end
  for i = 1, 500 do
    local light = i <= lights and { radius = 200, shadows = { "wall" } } or nil
    local place = { x = 131 * i % 1280, y = 71 * i % 720, vx = 50 + i % 100, vy = 30 + i % 70 }
    world.spawn("ball", place, { shader = options.each, light = light })
  end
  fx.set_screen({ options.screen })
  fx.set_ambient(lights > 0 and "#303048" or nil)
end

return room
