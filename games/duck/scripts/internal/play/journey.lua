-- The order of things: a level, its boss, the next level. `state.phase` is "flying", "boss_ahead", "boss" or
-- "cleared", and `state.phase_time` says when it began.

local course = require("internal.play.course")
local guards = require("internal.play.guards")
local outfit = require("outfit")
local scenery = require("scenery")
local spawning = require("base:spawning")
local stage = require("internal.play.stage")

local SCENERY_FADE = 1.2

local journey = {}

---@param phase string
local function enter(phase)
  state.phase, state.phase_time = phase, scene.time()
end

---The difficulty's numbers, grown by the laps that have been flown.
---@param laps integer
---@return table<string, number>
local function tuning(laps)
  local rules, numbers = defs.rules.main, {}
  local difficulty = defs.difficulties[run.options().difficulty or rules.difficulty]
  for name, value in pairs(difficulty or defs.difficulties[rules.difficulty]) do
    if type(value) == "number" then
      numbers[name] = value * (1 + (rules.lap[name] or 0) * math.min(laps, rules.most_laps))
    end
  end
  return numbers
end

---@param entity Entity
function journey.remove(entity)
  world.remove(entity)
end

local function change_scenery()
  local old = world.all("scenery")
  local new = scenery.spawn(state.level_id, outfit.light(run.options().outfit), state.speed)
  for _, layer in ipairs(old) do
    tween.to(layer, { alpha = 0 }, SCENERY_FADE, { ease = "in_quad", done = journey.remove })
  end
  for _, layer in ipairs(#old > 0 and new or {}) do
    layer.alpha = 0
    tween.to(layer, { alpha = 1 }, SCENERY_FADE)
  end
end

---Changes the scenery at once, as a fade would stand still behind a menu.
function journey.replace_scenery()
  for _, layer in ipairs(world.all("scenery")) do
    world.remove(layer)
  end
  change_scenery()
end

---Plays the level's music, or its boss's once that has been announced.
function journey.play_music()
  local level = defs.levels[state.level_id]
  local boss = state.phase ~= "flying" and level.boss and defs.bosses[level.boss]
  state.music = (boss or level).music
  sound.set_music(state.music)
end

---How fast the level goes by with no power-up, in pixels a second.
---@return number
function journey.speed()
  return defs.levels[state.level_id].speed * state.tuning.speed
end

---A level's number on the first lap.
---@param level number|string A number, or a full id.
---@return integer
function journey.number_of(level)
  if type(level) == "number" then
    return math.max(1, math.floor(level))
  end
  for number, id in ipairs(spawning.in_order("levels")) do
    if id == level then
      return number
    end
  end
  error(('there is no level %q; give a number, or a full id such as "duck:level_1"'):format(level))
end

---Points `state` at the level that has a number.
---@param number integer
function journey.find_level(number)
  local id, laps = spawning.level(number)
  state.level, state.level_id, state.tuning = number, assert(id, "there are no levels"), tuning(laps)
end

---@param number integer
function journey.start_level(number)
  journey.find_level(number)
  enter("flying")
  course.begin()
  guards.renew()
  change_scenery()
  journey.play_music()
  sound.play("level_start")
  emit("level_started", { level = number, def = state.level_id })
end

---Announces the boss, or clears a level that has none.
function journey.reach_end()
  local boss = defs.levels[state.level_id].boss
  state.progress = 1
  if boss then
    enter("boss_ahead")
    sound.play("warning")
    journey.play_music()
  else
    enter("cleared")
  end
end

---@param id string
local function bring_boss(id)
  local definition = defs.bosses[id]
  local toughness = state.tuning.boss_health * (state.is_pair and defs.rules.main.pair.boss_health or 1)
  local health = math.max(1, math.round(definition.health * toughness))
  local x = system.size() + stage.half_height(definition) * 2
  enter("boss")
  local fields = { health = health, full_health = health }
  local boss = stage.try_spawn(id, x, defs.rules.main.ground / 2, "boss", fields)
  if not boss then
    enter("cleared")
    return
  end
  sound.play("boss_appear")
  fx.shake(defs.feel.main.boss_shake / 2, 0.8)
  emit("boss_appeared", { def = boss.def })
end

---@param dt number
function journey.tick(dt)
  local rules, waited = defs.rules.main, scene.time() - state.phase_time
  if state.phase == "flying" then
    course.tick(dt)
    if state.progress == 1 then
      journey.reach_end()
    end
  elseif state.phase == "boss_ahead" and waited >= rules.boss_delay then
    local boss = defs.levels[state.level_id].boss
    if boss then
      bring_boss(boss)
    else
      enter("cleared")
    end
  elseif state.phase == "boss" and not world.first("boss") then
    enter("cleared")
  elseif state.phase == "cleared" and waited >= rules.level_delay then
    journey.start_level(state.level + 1)
  end
end

return journey
