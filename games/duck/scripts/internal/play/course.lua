-- Lays out a level, one beat at a time, just beyond the right of the screen. A lane winds through the beats, and no
-- obstacle may touch it: that is the way through. The layout has a random stream of its own, and never looks at the
-- duck, so it depends only on the run's seed and the level's number.

local spawning = require("base:spawning")
local stage = require("internal.play.stage")

-- All in pixels.
local LEAD = 200 -- Beyond the screen, where a beat is spawned.
local ENEMY_LEAD = 80
local EDGE = 90 -- Enemies in the air start this far from the top and the ground.
local ROOTS = 24 -- Of an obstacle, hidden in the ground.
local SLACK = 50 -- The most that an obstacle in the air keeps from the lane.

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
				table.insert(entries, { id = id, weight = appears.weight })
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
	return stage.half_height(obstacle) * obstacle.scale + sway + (orbit and 2 * orbit.radius or 0) + obstacle.clearance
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

---Whether an obstacle belongs on a side of the lane, and would be seen there.
---@param id string
---@param side integer
---@return boolean
local function suits(id, side)
	local obstacle, lane = defs.obstacles[id], state.course.lane
	if not obstacle or obstacle.anchor == (side < 0 and "ground" or "sky") then
		return false
	end
	local room = (side < 0 and lane or defs.rules.main.ground - lane) - state.tuning.gap / 2
	return room > reach(obstacle) * (obstacle.anchor == "ground" and 0.6 or 1)
end

---@param id string
---@param x number
---@param entries SpawnEntry[]
local function place_obstacles(id, x, entries)
	local side = layout() < 0.5 and -1 or 1
	side = suits(id, side) and side or -side
	local function pick_for(wanted_side)
		return pick(entries, function(other)
			return suits(other, wanted_side)
		end)
	end
	local first = suits(id, side) and id or pick_for(side)
	local second = (not first or layout() < state.tuning.pairs) and pick_for(-side)
	if first then
		place_obstacle(first, x, side)
	end
	if second then
		place_obstacle(second, x, -side)
	end
end

---Brings on an enemy, or whatever else a spawn table names.
---@param arrival { id: string, y: number }
function course.arrive(arrival)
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

---Moves the lane no farther than the duck can easily follow.
---@param spacing number
local function wind_lane(spacing)
	local rules, tuning, lane = defs.rules.main, state.tuning, state.course.lane
	local most = rules.lane_speed * spacing / (defs.levels[state.level_id].speed * tuning.speed)
	local highest, lowest = math.max(lane - most, tuning.gap / 2), math.min(lane + most, rules.ground - tuning.gap / 2)
	state.course.lane = math.lerp(highest, lowest, layout())
end

---@param x number
local function place_beat(x)
	local rules, entries = defs.rules.main, spawn_table(state.level_id)
	local id = pick(entries, function(other)
		return not is_gift(other)
	end)
	if id and defs.obstacles[id] then
		place_obstacles(id, x, entries)
	elseif id then
		place_group(id)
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
	random.seed("layout", run.seed() % 2 ^ 46 * LEVELS_IN_A_SEED + state.level)
	state.course = { flown = 0, next_beat = 0, beats = math.floor(rules.gift_every / 2), lane = rules.ground / 2 }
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
		wind_lane(spacing)
		place_beat(system.size() + LEAD + plan.next_beat - plan.flown)
		plan.next_beat = plan.next_beat + spacing
	end
	plan.flown = plan.flown + state.speed * dt
	state.progress = math.min(1, plan.flown / length)
end

return course
