-- Lays out a level, one beat at a time, just beyond the right of the screen. A lane winds through the beats, and no
-- obstacle may touch it: that is the way through. The layout has a random stream of its own, and never looks at the
-- duck, so it depends only on the run's seed and the level's number.

local spawning = require("base:spawning")
local stage = require("internal.play.stage")

-- All in pixels.
local LEAD = 200 -- Beyond the screen, where a beat is spawned.
local ENEMY_LEAD = 80
local EDGE = 120 -- Enemies in the air start this far from the top, clear of the HUD, and from the ground.
local ROOTS = 24 -- Of an obstacle, hidden in the ground.
local SLACK = 30 -- The most that an obstacle in the air keeps from the lane.

local SIDES = { sky = -1, ground = 1 }
local SPAWNED_KINDS = { "enemies", "obstacles", "pickups", "power_ups", "entities" }
local LEVELS_IN_A_SEED = 64

local layout = random.stream("layout")

local course = {}

---A level's `spawns`, and all that `appears` in it.
---@param level_id string
---@return SpawnEntry[]
local function spawn_table(level_id)
  local entries, listed = {}, {}
  for index, entry in ipairs(defs.levels[level_id].spawns) do
    entries[index], listed[entry.id] = { id = entry.id, weight = entry.weight }, true
  end
  for _, kind in ipairs(SPAWNED_KINDS) do
    for id, definition in pairs(defs[kind]) do
      local appears = not listed[id] and definition.appears
      local here = appears and not appears.levels
      for _, level in ipairs(appears and appears.levels or {}) do
        here = here or level == level_id
      end
      if here then
        table.insert(entries, { id = id, weight = definition.appears.weight })
      end
    end
  end
  return entries
end

---@param id string
---@return boolean
local function is_gift(id)
  return (defs.pickups[id] or defs.power_ups[id]) ~= nil
end

---@param id string
---@return boolean
local function is_enemy(id)
  return defs.enemies[id] ~= nil
end

---@param entries SpawnEntry[]
---@param wanted fun(id: string): any
---@return string? id
local function pick(entries, wanted)
  local some = {}
  for _, entry in ipairs(entries) do
    if wanted(entry.id) then
      table.insert(some, entry)
    end
  end
  local entry = spawning.pick(some, layout)
  return entry and entry.id
end

---How far above and below its place an obstacle ever is.
---@param obstacle table
---@return number
local function reach(obstacle)
  local motion = obstacle.motion or {}
  local wave, orbit = motion.wave, motion.orbit
  local sway = wave and math.abs(wave.amplitude * math.sin(math.rad(wave.direction or 90))) or 0
  return stage.half_height(obstacle) * obstacle.scale
    + sway
    + (orbit and 2 * orbit.radius or 0)
    + obstacle.clearance
end

---Spawns an obstacle above (-1) or below (1) the lane. One that is too big for its side is pushed off the screen.
---@param id string
---@param x number
---@param side integer
local function place_obstacle(id, x, side)
  local obstacle = defs.obstacles[id]
  local y = state.course.lane + side * (state.tuning.gap / 2 + reach(obstacle))
  if obstacle.anchor == "ground" then
    y = math.max(y, defs.rules.main.ground + ROOTS - stage.half_height(obstacle) * obstacle.scale)
  else
    y = y + side * layout() * SLACK
  end
  stage.spawn(id, { x = x, y = y })
end

---The room that an obstacle needs between the lane and the ground or the top of the screen, to be seen well.
---@param obstacle table
---@return number
local function room_needed(obstacle)
  if obstacle.anchor == "ground" then
    return reach(obstacle)
  end
  return reach(obstacle) * 1.5 + (obstacle.anchor == "sky" and EDGE or 0)
end

---Whether an obstacle belongs on a side of the lane, and has room there.
---@param id string
---@param side integer
---@return boolean
local function suits(id, side)
  local obstacle, lane = defs.obstacles[id], state.course.lane
  if not obstacle or obstacle.anchor == (side < 0 and "ground" or "sky") then
    return false
  end
  return (side < 0 and lane or defs.rules.main.ground - lane) - state.tuning.gap / 2 >= room_needed(obstacle)
end

---Moves the lane no farther than the duck can easily follow, and away from an obstacle's side if it can.
---@param spacing number
---@param obstacle? table
---@param side integer
local function wind_lane(spacing, obstacle, side)
  local rules, lane, half = defs.rules.main, state.course.lane, state.tuning.gap / 2
  local most = rules.lane_speed * spacing / (defs.levels[state.level_id].speed * state.tuning.speed)
  local top, bottom = math.max(lane - most, half), math.min(lane + most, rules.ground - half)
  if obstacle and side < 0 then
    top = math.min(bottom, math.max(top, half + room_needed(obstacle)))
  elseif obstacle then
    bottom = math.max(top, math.min(bottom, rules.ground - half - room_needed(obstacle)))
  end
  state.course.lane = math.lerp(top, bottom, layout())
end

---@param id string
---@param x number
---@param side integer
---@param entries SpawnEntry[]
local function place_obstacles(id, x, side, entries)
  place_obstacle(id, x, side)
  local facing = layout() < state.tuning.pairs
    and pick(entries, function(other)
      return suits(other, -side)
    end)
  if facing then
    place_obstacle(facing, x, -side)
  end
end

---Brings on an enemy, or whatever else a spawn table names.
---@param arrival { id: string, y: number }
function course.arrive(arrival)
  -- A reload may have taken it away while it waited in its timer.
  if not stage.is_defined(arrival.id) then
    return
  end
  local entity = stage.spawn(arrival.id, { x = system.size() + ENEMY_LEAD, y = arrival.y })
  if entity.anchor == "ground" then
    world.teleport(entity, entity.x, defs.rules.main.ground - stage.half_height(entity) / 2)
  elseif entity.anchor == "sky" then
    world.teleport(entity, entity.x, EDGE)
  end
end

---@param id string
local function place_group(id)
  local group = defs.enemies[id] and defs.enemies[id].group or { count = 1, delay = 0 }
  local y = math.lerp(EDGE, defs.rules.main.ground - EDGE, layout())
  for index = 0, group.count - 1 do
    timer.after(index * group.delay, course.arrive, { id = id, y = y })
  end
end

---@param x number
local function place_formation(x)
  local entries = {}
  for id, formation in pairs(defs.formations) do
    table.insert(entries, { id = id, weight = formation.weight })
  end
  local entry = spawning.pick(entries, layout)
  local formation = entry and defs.formations[entry.id]
  for _, point in ipairs(formation and formation.points or {}) do
    stage.spawn(formation.pickup, { x = x + point[1], y = state.course.lane + point[2] })
  end
end

---@param x number
---@param spacing number
local function place_beat(x, spacing)
  local rules, entries = defs.rules.main, spawn_table(state.level_id)
  local id = pick(entries, function(other)
    return not is_gift(other)
  end)
  local obstacle = id and defs.obstacles[id]
  -- An obstacle in the air is likelier to take the side with more room.
  local side = obstacle and SIDES[obstacle.anchor]
    or (layout() * rules.ground < state.course.lane and -1 or 1)
  wind_lane(spacing, obstacle, side)
  if id and obstacle then
    place_obstacles(id, x, side, entries)
  elseif id then
    place_group(id)
  end

  local crowd = state.tuning.crowd * math.min(1, state.course.next_beat / rules.build_up)
  local extra = layout() < crowd and pick(entries, is_enemy)
  if extra then
    place_group(extra)
  end

  local gift = state.course.beats % rules.gift_every == 0 and pick(entries, is_gift)
  if gift then
    stage.spawn(gift, { x = x, y = state.course.lane })
  elseif layout() < rules.formation_chance then
    place_formation(x)
  end
end

---Starts the layout of the level that `state` names.
function course.begin()
  local rules = defs.rules.main
  random.set_seed("layout", run.seed() % 2 ^ 46 * LEVELS_IN_A_SEED + state.level)
  state.course = {
    flown = 0,
    next_beat = rules.lead_in,
    beats = math.floor(rules.gift_every / 2),
    lane = rules.ground / 2,
  }
  state.progress = 0
end

---Flies on, and lays out what is about to come into view.
---@param dt number
function course.tick(dt)
  local rules, level, plan = defs.rules.main, defs.levels[state.level_id], state.course
  local length = level.length * rules.metre
  if plan.flown >= plan.next_beat and plan.next_beat < length - rules.calm then
    local spacing = level.spacing / state.tuning.density
    plan.beats = plan.beats + 1
    place_beat(system.size() + LEAD + plan.next_beat - plan.flown, spacing)
    plan.next_beat = plan.next_beat + spacing
  end
  plan.flown = plan.flown + state.speed * dt
  state.progress = math.min(1, plan.flown / length)
end

return course
