-- A bot that plays Duck as a person does: it sees `look`, knows how big things are, and presses keys. Between looks
-- it is blind, so the time between them is its reaction time.

local bot = {}

local REACTION = 0.4 -- seconds
local HORIZON, STEP = 0.9, 0.1 -- seconds that it thinks ahead
local HOLDS = { 0.1, 0.3, 0.7 } -- seconds for which it imagines holding a direction
local COMFORT = 34 -- pixels that it likes to keep from a threat
local HOME_X = 260
local STILL = { 0, 0 }
local KEYS = { { "a", "d" }, { "w", "s" } }

local function has(list, wanted)
  for _, item in ipairs(list) do
    if item == wanted then
      return true
    end
  end
  return false
end

local function half_size(definition)
  local collider = definition.collider or {}
  local size = collider.radius and 2 * collider.radius or collider.size or definition.size or 0
  return (type(size) == "table" and size[1] or size) / 2, (type(size) == "table" and size[2] or size) / 2
end

---What matters about each thing that the duck can meet, by id.
local function learn(defs)
  local known = {}
  for _, kind in ipairs({ "enemies", "bosses", "obstacles", "shots", "pickups", "power_ups", "entities" }) do
    for id, definition in pairs(defs[kind]) do
      local width, height = half_size(definition)
      local offset = definition.collider and definition.collider.offset or { 0, 0 }
      local is_stripe = has(definition.tags, "mark") and definition.shape ~= nil
      local dangerous = is_stripe or has(definition.tags, "threat") or definition.instant
      if dangerous or has(definition.tags, "pickup") and definition.scrolls == 1 then
        known[id] = {
          width = width,
          height = height,
          offset = offset[2],
          scrolls = definition.scrolls or 0,
          dangerous = dangerous,
          is_enemy = has(definition.tags, "enemy"),
          is_stripe = is_stripe,
          worth = kind == "bosses" and 6 or not dangerous and definition.coins == 0 and 3 or 1,
        }
      end
    end
  end
  return known
end

---The things in a look, each with the speed that it has shown since the last one.
local function watch(look, known, before, seconds)
  local things, duck = {}, nil
  for _, entity in ipairs(look.entities) do
    local kind = known[entity.def]
    if entity.def == "duck:player" then
      duck = duck or entity
    elseif kind and entity.x < 1280 + kind.width then
      local thing = { kind = kind, x = entity.x, y = entity.y + kind.offset, vy = 0 }
      local nearest = 1500 * seconds
      thing.vx = -look.state.duck.speed * kind.scrolls
      for _, old in ipairs(kind.is_stripe and {} or before) do
        local miss = old.kind == kind
          and math.abs(old.x + old.vx * seconds - thing.x) + math.abs(old.y + old.vy * seconds - thing.y)
        if miss and miss < nearest then
          nearest, thing.vx, thing.vy = miss, (thing.x - old.x) / seconds, (thing.y - old.y) / seconds
        end
      end
      table.insert(things, thing)
    end
  end
  return things, duck
end

---The height of what is most worth shooting or collecting.
local function goal(duck, things)
  local y, best = 325, 0
  for _, thing in ipairs(things) do
    local ahead = thing.x - duck.x
    if thing.kind.is_enemy and ahead > 300 or not thing.kind.dangerous and ahead > 0 then
      local appeal = thing.kind.worth / (200 + ahead + math.abs(thing.y - duck.y))
      if appeal > best then
        y, best = thing.y + (thing.kind.is_enemy and thing.vy * ahead / 2000 or 0), appeal
      end
    end
  end
  return y
end

---How far a speed of 1 carries the duck once it has begun to take it up.
local function travel(body, seconds)
  return seconds > 0 and seconds - (1 - math.exp(-body.response * seconds)) / body.response or 0
end

---How bad it would be to hold a direction for a while, and where that would leave the duck.
local function imagine(duck, threats, body, vx, vy, hold)
  local danger, x, y = 0, duck.x, duck.y
  for time = STEP, HORIZON, STEP do
    local held, lag = travel(body, time) - travel(body, time - hold), time - travel(body, time)
    x = math.max(body.margin, math.min(1280 - body.margin, duck.x + vx * held + duck.vx * lag))
    y = math.max(body.margin, math.min(650 - body.margin, duck.y + vy * held + duck.vy * lag))
    for _, threat in ipairs(threats) do
      local across = math.abs(threat.x + threat.vx * time - x)
        - threat.kind.width
        - math.abs(threat.vx) * STEP / 3
      local down = math.abs(threat.y + threat.vy * time - y) - threat.kind.height
      local room = math.max(across, down) - body.collider.radius
      if room < COMFORT then
        danger = danger + (room < 0 and 4 - room / 30 or 1 - room / COMFORT) / (0.2 + time)
      end
    end
  end
  return danger, x, y
end

---The best direction, and how dangerous even that is.
local function plan(duck, things, body, speed)
  local threats, wanted_y = {}, goal(duck, things)
  for _, thing in ipairs(things) do
    local nearest = math.min(thing.x, thing.x + thing.vx * HORIZON) - thing.kind.width
    if thing.kind.dangerous and nearest < duck.x + speed * HORIZON + COMFORT then
      table.insert(threats, thing)
    end
  end
  local best = { cost = math.huge }
  for across = -1, 1 do
    for down = -1, 1 do
      local each = speed / math.max(1, math.sqrt(across * across + down * down))
      for _, hold in ipairs(across == 0 and down == 0 and { 0 } or HOLDS) do
        local danger, x, y = imagine(duck, threats, body, across * each, down * each, hold)
        local cost = danger + math.abs(y - wanted_y) / 200 + math.abs(x - HOME_X) / 250 + hold / 10
        if cost < best.cost then
          best = { across, down, hold = hold, cost = cost, danger = danger }
        end
      end
    end
  end
  return best
end

local function hold_keys(game, held, direction)
  for axis, keys in ipairs(KEYS) do
    local key = direction[axis] ~= 0 and keys[(direction[axis] + 3) / 2] or nil
    if key ~= held[axis] then
      if held[axis] then
        game.release(held[axis])
      end
      if key then
        game.press(key)
      end
      held[axis] = key
    end
  end
end

---Quacks or turns immune when cornered, and uses speed to shoot faster at a boss.
local function use_tricks(game, state, danger)
  local cornered = danger > 6
  if cornered and not state.cooldowns["duck:quack"] then
    game.tap("e")
  elseif cornered and (state.stored["duck:immunity"] or 0) > 0 and not state.active["duck:immunity"] then
    game.tap("2")
  end
  if state.phase == "boss" and (state.stored["duck:speed"] or 0) > 0 and not state.active["duck:speed"] then
    game.tap("1")
  end
end

---Does what a mission asks for, when there is a chance.
local function use_habits(game, state, habits, duck, things)
  for _, thing in ipairs(things) do
    local ahead, off = thing.x - duck.x, math.abs(thing.y - duck.y)
    if thing.kind.is_enemy and habits.quack and ahead ^ 2 + off ^ 2 < 280 ^ 2 then
      game.tap("e")
    elseif thing.kind.is_enemy and habits.dash and ahead > 0 and ahead < 300 and off < 60 then
      game.tap("left_shift")
    end
  end
  for _, power in ipairs({ { "duck:speed", "1" }, { "duck:immunity", "2" } }) do
    if habits.spend and (state.stored[power[1]] or 0) > 0 then
      game.tap(power[2])
    end
  end
end

---Flies the run in progress until the duck falls, `options.done(state, look)` holds, or `options.seconds` are up.
---`options.reaction` slows it down or sharpens it. `options.habits` may have `quack`, `dash` and `spend`, to use those
---moves and its power-ups whenever it can, and `hold_fire`, the metres for which it does not shoot.
---@return table state The game's `state` at that moment.
function bot.fly(game, options)
  options = options or {}
  local defs, reaction = game.defs(), options.reaction or REACTION
  local known, body = learn(defs), defs.ducks["duck:player"]
  local things, held, last = {}, {}, STILL
  local stop = game.time() + (options.seconds or math.huge)
  local habits, is_shooting = options.habits or {}, false
  while true do
    local look, duck = game.look(), nil
    local state = look.state.duck
    if state.hearts == 0 or look.time >= stop or options.done and options.done(state, look) then
      hold_keys(game, held, STILL)
      game.release("space")
      return state
    end
    if not is_shooting and state.distance >= (habits.hold_fire or 0) then
      game.press("space")
      is_shooting = true
    end
    local speed = body.speed * state.boost.agility
    things, duck = watch(look, known, things, reaction)
    duck.vx, duck.vy = last[1] * speed * 0.8, last[2] * speed * 0.8
    last = plan(duck, things, body, speed)
    hold_keys(game, held, last)
    if is_shooting then
      use_tricks(game, state, last.danger)
      use_habits(game, state, habits, duck, things)
    end
    game.wait(math.min(last.hold, reaction))
    if last.hold < reaction then
      hold_keys(game, held, STILL)
      game.wait(reaction - last.hold)
      last = STILL
    end
  end
end

return bot
