-- Keeps what `look` does not show in its own state: each catch, all that is dealt, and the cubes now falling.

local spy = { hooks = {} }

function spy.start()
  state.catches = {}
  state.dealt = {}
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

for _, id in ipairs({ "next_cube", "next_bomb", "next_threat" }) do
  spy.hooks["cube-catcher:" .. id] = function(drop)
    table.insert(state.dealt, { time = scene.time(), kind = drop.cube or drop.threat or "bomb", x = drop.x })
  end
end

return spy
