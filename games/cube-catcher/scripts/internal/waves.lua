-- Deals the `waves` of a game against the clock. Nothing here reads what the player has done, so one seed always deals
-- the same game.

local challenge = require("internal.challenge")
local cubes = require("internal.cubes")
local mode = require("mode")
local threats = require("internal.threats")

---@class WavePlacement
---@field middle number Pixels from the left.
---@field side integer -1 when it is mirrored, and else 1.
---@field speed number Pixels a second.
---@field interval number Seconds for each cube.
---@field wait number Seconds from now to its start.

local waves = {}

---A figure that changes evenly from the start of the game to its end.
---@param ends number[]
---@param time number
---@return number
local function ramp(ends, time)
  return math.lerp(ends[1], ends[2], math.min(1, time / mode.rules().clock.seconds))
end

---One of the waves that suit a moment, if any does. It is not the last one again, unless there is no other.
---@param time number
---@return table?
local function pick(time)
  local due = {}
  for id, wave in pairs(defs.waves) do
    if wave.from <= time and time <= (wave.to or math.huge) then
      table.insert(due, id)
    end
  end
  for index, id in ipairs(due) do
    if id == state.last_wave and #due > 1 then
      table.remove(due, index)
      break
    end
  end
  state.last_wave = #due > 0 and due[random.stream("waves")(#due)] or nil
  return state.last_wave and defs.waves[state.last_wave]
end

---Pixels from a wave's middle to the farthest thing that falls in it.
---@param wave table
---@return number
local function reach(wave)
  local farthest = 0
  for _, offset in ipairs(wave.cubes) do
    farthest = math.max(farthest, math.abs(offset))
  end
  for _, threat in ipairs(wave.threats) do
    farthest = math.max(farthest, math.abs(threat.x))
  end
  return farthest
end

---@param drop { x: number, speed: number }
function waves.drop(drop)
  local rules = mode.rules()
  if state.time_left >= rules.clock.last_drop then
    state.dealt = state.dealt + 1
    cubes.drop_next(drop.x, -rules.entry, drop.speed, state.dealt % rules.clock.prism_every == 0)
  end
end

---@param coming ComingThreat
function waves.announce(coming)
  local clock = mode.rules().clock
  if state.time_left >= clock.last_drop + clock.threat_warning then
    threats.announce(coming)
  end
end

---@param entry table One of a wave's `threats`.
---@param place WavePlacement
---@return ComingThreat
local function place_threat(entry, place)
  local outside, width = mode.rules().entry, system.size()
  if not entry.y then
    local x = place.middle + place.side * entry.x
    return { threat = entry.threat, x = x, y = -outside, direction = 90, speed = place.speed }
  elseif place.side > 0 then
    return { threat = entry.threat, x = -outside, y = entry.y, direction = 0 }
  end
  return { threat = entry.threat, x = width + outside, y = entry.y, direction = 180 }
end

---@param wave table
---@param place WavePlacement
local function schedule(wave, place)
  for index, offset in ipairs(wave.cubes) do
    local delay = wave.delays and wave.delays[index] or (index - 1) * wave.stagger * place.interval
    timer.after(
      place.wait + delay,
      waves.drop,
      { x = place.middle + place.side * offset, speed = place.speed }
    )
  end
  for _, entry in ipairs(wave.threats) do
    local delay = place.wait + entry.delay - mode.rules().clock.threat_warning
    timer.after(math.max(0, delay), waves.announce, place_threat(entry, place))
  end
end

---Deals the wave that starts at a time. That is done ahead of it, so that its threats can be announced. A longer wave
---earns a longer rest, so every game has about as many cubes whichever waves it gets.
---@param start number
function waves.deal(start)
  local rules, roll, width = mode.rules(), random.stream("waves"), system.size()
  local stage = challenge.stage_at(start)
  local interval = ramp(rules.clock.interval, start) / (stage and stage.pace or 1)
  local wave = pick(start)
  if wave then
    local margin = rules.margin + reach(wave)
    schedule(wave, {
      middle = math.lerp(margin, width - margin, roll()),
      side = roll() < 0.5 and -1 or 1,
      speed = ramp(rules.clock.speed, start),
      interval = interval,
      wait = math.max(0, start - scene.time()),
    })
  end
  local next_start = start + interval * (wave and #wave.cubes or 1)
  timer.after(math.max(0, next_start - rules.clock.threat_warning - scene.time()), waves.deal, next_start)
end

function waves.begin()
  state.dealt = 0
  state.last_wave = nil
  waves.deal(0)
end

return waves
