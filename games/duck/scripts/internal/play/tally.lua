-- Counts a flight's distance, score and coins, and announces them as they grow, so that quitting loses nothing.

local hooks = require("internal.play.hooks")
local record = require("internal.record")

local tally = {}

---What has been added since the last report.
---@return Leg
local function unreported()
  local last = state.reported
  return {
    distance = state.distance - last.distance,
    seconds = state.time - last.time,
    score = state.score - last.score,
  }
end

function tally.begin()
  state.score, state.coins, state.distance, state.time, state.enemies, state.bosses = 0, 0, 0, 0, 0, 0
  state.exact = { score = 0, distance = 0 }
  state.reported = { score = 0, distance = 0, time = 0 }
end

---Adds points, as the `score` hook leaves them, multiplied by the difficulty and the upgrades.
---@param points number
---@param cause? string What earns them. Duck's own causes are "distance", "enemy" and "pickup".
---@param source? Entity
---@return integer added
function tally.add_score(points, cause, source)
  local award = points ~= 0
    and hooks.run("score", { amount = points, cause = cause or "other", source = source })
  local before = state.score
  local added = award and award.amount * state.tuning.score * state.boost.score or 0
  state.exact.score = math.max(0, state.exact.score + added)
  state.score = math.floor(state.exact.score)
  record.keep_leg(unreported())
  if state.score ~= before then
    record.keep_score()
  end
  return math.round(added)
end

---Adds coins to the run, and so to the wallet.
---@param coins integer
function tally.add_coins(coins)
  state.coins = state.coins + coins
  emit("coin_collected", { value = coins })
end

---Announces what has been added since the last time.
function tally.report()
  local leg = unreported()
  if leg.seconds > 0 or leg.score ~= 0 then
    state.reported = { score = state.score, distance = state.distance, time = state.time }
    emit("flew", leg)
  end
end

---@param dt number
function tally.tick(dt)
  local rules = defs.rules.main
  local metres = state.speed * dt / rules.metre
  state.time = scene.time()
  state.exact.distance = state.exact.distance + metres
  state.distance = math.floor(state.exact.distance)
  tally.add_score(metres, "distance")
  if state.time - state.reported.time > rules.report_every - dt / 2 then
    tally.report()
  end
end

---The flight's figures.
---@return table
function tally.result()
  return {
    score = state.score,
    coins = state.coins,
    distance = state.distance,
    level = state.level,
    time = state.time,
    enemies = state.enemies,
    bosses = state.bosses,
    practice = run.options().practice or false,
  }
end

return tally
