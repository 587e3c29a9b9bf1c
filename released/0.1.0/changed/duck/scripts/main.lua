-- Duck. A flight only announces what happens; this keeps the wallet and the stats from those events as they come, so
-- that quitting loses nothing. The flight is scenes/play.lua, and the other scenes are the screens round it.

local repair = require("internal.play.repair")
local stats = require("base:stats")
local wallet = require("base:wallet")

local game = {}

function game.start()
  scene.push("home")
end

function game.reloaded()
  repair.flight()
end

game.on = {
  run_started = function()
    stats.record("duck:games")
  end,
  flew = function(leg)
    stats.record("duck:distance", leg.distance)
    stats.record("duck:time", leg.seconds)
    stats.record("duck:score", leg.score)
  end,
  coin_collected = function(coin)
    wallet.add(coin.value)
    stats.record("duck:coins", coin.value)
  end,
  enemy_defeated = function(enemy)
    stats.record("duck:enemies", 1, enemy.def)
  end,
  boss_defeated = function(boss)
    stats.record("duck:bosses", 1, boss.def)
  end,
  level_started = function(start)
    stats.record("duck:level", start.level)
  end,
  power_up_used = function(power_up)
    stats.record("duck:power_ups", 1, power_up.def)
  end,
  ["base:item_bought"] = function()
    stats.record("duck:purchases")
  end,
}

return game
