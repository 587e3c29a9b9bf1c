local stats = require("base:stats")
local wallet = require("base:wallet")

local game = {}

function game.input(event)
  if event.type == "press" and event.action == "jump" then
    wallet.add(1)
    stats.record("hop:jumps")
  elseif event.type == "press" and event.action == "pause" then
    scene.push("pause")
  end
end

return game
