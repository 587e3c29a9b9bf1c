-- Keeps what `look` does not show in its own state: each catch, and the cubes now falling.

local spy = {}

function spy.start()
  state.catches = {}
end

function spy.tick()
  state.cubes = {}
  for index, cube in ipairs(world.all("cube")) do
    state.cubes[index] = { color = cube.color, speed = cube.vy }
  end
end

spy.on = {
  ["cube-catcher:caught"] = function(catch)
    table.insert(state.catches, catch)
  end,
}

return spy
