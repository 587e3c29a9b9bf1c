-- The duck: it flies where the player steers, collects what it reaches, and is hurt by what it touches.

local combat = require("internal.play.combat")
local effects = require("internal.play.effects")
local figure = require("internal.play.figure")
local powers = require("internal.play.powers")
local tally = require("internal.play.tally")

local GRAVITY, LAST_LEAP, TUMBLE = 1700, 480, 560

---@type Behaviour
local pilot = { draw = figure.draw }

---The speed that stays within two bounds for this tick.
---@return number
local function within(position, speed, low, high, dt)
  return math.clamp(speed, (low - position) / dt, (high - position) / dt)
end

---@param duck Entity
---@param dt number
local function steer(duck, dt)
  local across, down = input.axis("across"), input.axis("down")
  local speed = duck.speed * state.boost.agility / math.max(1, math.sqrt(across * across + down * down))
  local ease = 1 - math.exp(-duck.response * dt)
  local vx, vy = math.lerp(duck.vx, across * speed, ease), math.lerp(duck.vy, down * speed, ease)
  if duck.dash then
    vx, vy = duck.dash.vx, duck.dash.vy
  end
  local margin = duck.margin
  duck.vx = within(duck.x, vx, margin, system.size() - margin, dt)
  duck.vy = within(duck.y, vy, margin, defs.rules.main.ground - margin, dt)
  duck.tilt =
    math.lerp(duck.tilt, math.clamp((duck.vy + duck.vx / 4) / duck.speed, -1.5, 1.5) * duck.lean, ease)
  figure.flap(duck, dt)
end

---@param duck Entity
---@param dt number
local function fall(duck, dt)
  if not duck.falling then
    duck.falling, duck.vx, duck.vy = true, 0, -LAST_LEAP
  end
  duck.vy = within(duck.y, duck.vy + GRAVITY * dt, -math.huge, defs.rules.main.ground - duck.margin / 2, dt)
  duck.tilt = math.max(duck.tilt - TUMBLE * dt, -540)
end

---@param duck Entity
---@param pickup Entity
local function collect(duck, pickup)
  local id = pickup.def
  world.remove(pickup)
  effects.collected(pickup, duck)
  state.hearts = math.min(state.hearts + pickup.hearts, defs.rules.main.hearts)
  tally.add_score(pickup.score)
  if pickup.coins > 0 then
    tally.add_coins(pickup.coins)
  end
  if defs.power_ups[id] then
    powers.collect(id)
  end
  emit("pickup_collected", { def = id, x = pickup.x, y = pickup.y })
end

---@param duck Entity
local function attract_coins(duck)
  for _, coin in ipairs(world.in_circle(duck.x, duck.y, state.boost.magnet, "coin")) do
    local angle = math.atan2(duck.y - coin.y, duck.x - coin.x)
    coin.vx, coin.vy = math.cos(angle) * duck.pull, math.sin(angle) * duck.pull
  end
end

function pilot.spawn(duck)
  duck.tilt, duck.wing_time, duck.safe_until = 0, 0, 0
end

function pilot.tick(duck, dt)
  if state.hearts == 0 then
    fall(duck, dt)
    return
  end
  steer(duck, dt)
  if state.boost.magnet > 0 then
    attract_coins(duck)
  end
  for _, pickup in ipairs(world.in_circle(duck.x, duck.y, duck.reach, "pickup")) do
    collect(duck, pickup)
  end
  -- A query, because `collide` would miss what is still being touched when the grace runs out.
  for _, threat in ipairs(world.in_circle(duck.x, duck.y, duck.collider.radius, "threat")) do
    if threat.alive then
      combat.touch(duck, threat)
    end
  end
end

return pilot
