-- The launcher: the first screen of Coinop, from which a game is picked.

local launcher = {}

function launcher.start()
  scene.push("lobby")
end

return launcher
