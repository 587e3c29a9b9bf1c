-- Perfect hits in a row win back a life. The mod hears the game's events, keeps its count in its own `state`, and
-- asks the game's public module for the life, since one pack cannot write another's `state`.

local meter = require("meter")
local round = require("tap-the-dot:round")
local settings = require("base:settings")

local mod = {}

local function break_streak()
  state.streak = 0
end

---@param hit { perfect: boolean, time: number }
local function count_hit(hit)
  state.streak = hit.perfect and (state.streak or 0) + 1 or 0
  if state.streak < defs.streaks.main.hits then
    return
  end
  state.streak = 0
  -- Only a lost life comes back, or a good player could bank enough never to be in danger.
  if packs["tap-the-dot"].state.lives < defs.rules["tap-the-dot:main"].lives then
    round.add_lives(1)
    state.won_at = hit.time
    sound.play("life")
  end
end

mod.on = {
  -- `state` outlasts a game, and a replay starts without it, so each game must begin from the same.
  ["base:run_started"] = function()
    state.streak, state.won_at = 0, nil
  end,
  ["tap-the-dot:hit"] = count_hit,
  ["tap-the-dot:missed"] = break_streak,
  ["tap-the-dot:passed"] = break_streak,
}

function mod.screen()
  -- This is asked on every screen of the game, menus included.
  if scene.name() == "tap-the-dot:play" and settings.get("second-wind:meter") then
    return meter.widget()
  end
end

return mod
