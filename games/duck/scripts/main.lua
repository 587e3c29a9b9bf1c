-- Duck. A flight only announces what happens; this keeps the wallet, the stats and the missions from those events as
-- they come, so that quitting loses nothing. The flight is scenes/play.lua, and the other scenes are the screens round it.

local mission_counts = require("internal.mission_counts")
local new_entries = require("internal.new_entries")
local notices = require("internal.notices")
local record = require("internal.record")
local repair = require("internal.play.repair")
local second_player = require("internal.second_player")
local stats = require("base:stats")
local wallet = require("base:wallet")

local game = { tick = second_player.turn_away }

local function count_boss_kinds()
  local count = 0
  for _, boss in ipairs(stats.breakdown("duck:bosses")) do
    count = count + (boss.value > 0 and 1 or 0)
  end
  if count > 0 then
    stats.record("duck:boss_kinds", count)
  end
end

function game.start()
  -- A save may have bosses that were defeated before this stat was kept.
  count_boss_kinds()
  scene.push("home")
end

function game.reloaded()
  repair.flight()
  -- The mods may have changed, and the score is marked with them.
  record.keep_score()
end

game.on = mission_counts.listen({
  ["duck:run_started"] = function()
    stats.record("duck:games")
    mission_counts.begin()
  end,
  ["duck:flew"] = record.count_leg,
  ["duck:coin_collected"] = function(coin)
    wallet.add(coin.value)
    stats.record("duck:coins", coin.value)
  end,
  ["duck:enemy_defeated"] = function(enemy)
    stats.record("duck:enemies", 1, enemy.def)
  end,
  ["duck:boss_defeated"] = function(boss)
    stats.record("duck:bosses", 1, boss.def)
    count_boss_kinds()
  end,
  ["duck:level_started"] = function(start)
    stats.record("duck:level", start.level)
  end,
  ["duck:power_up_used"] = function(power_up)
    stats.record("duck:power_ups", 1, power_up.def)
  end,
  ["duck:mission_done"] = notices.mission_done,
  ["duck:rank_reached"] = notices.rank_reached,
  ["base:item_bought"] = function()
    stats.record("duck:purchases")
  end,
  ["base:score_entered"] = new_entries.add,
})

return game
