-- A game against the clock: the time left, and the waves of cubes that come ever faster.

local catching = require("internal.catching")
local mode = require("internal.mode")

local challenge = {}

---A figure that changes evenly from the start of the game to its end.
---@param ends number[]
---@return number
local function ramp(ends)
  return math.lerp(ends[1], ends[2], scene.time() / mode.rules().clock.seconds)
end

---One of the waves that suit this moment, if any does.
---@param roll fun(low?: integer, high?: integer): number
---@return table?
local function pick_wave(roll)
  local now, due = scene.time(), {}
  for _, wave in pairs(defs.waves) do
    if wave.from <= now and now <= (wave.to or math.huge) then
      due[#due + 1] = wave
    end
  end
  return #due > 0 and due[roll(#due)] or nil
end

---@param x number
function challenge.drop(x)
  local rules = mode.rules()
  if state.time_left >= rules.clock.last_drop then
    local is_prism = (state.tally.dropped + 1) % rules.clock.prism_every == 0
    local fields = { x = x, y = -rules.entry, direction = 90, speed = ramp(rules.clock.speed) }
    catching.spawn(is_prism and "prism" or "cube", fields)
  end
end

---A longer wave earns a longer rest, so every game has about as many cubes whichever waves it gets.
function challenge.send_wave()
  local rules, roll, width = mode.rules(), random.stream("waves"), system.size()
  local wave, interval = pick_wave(roll), ramp(rules.clock.interval)
  timer.after(interval * (wave and #wave.cubes or 1), challenge.send_wave)
  if not wave then
    return
  end
  local margin = rules.margin
  for _, offset in ipairs(wave.cubes) do
    margin = math.max(margin, rules.margin + math.abs(offset))
  end
  local middle, side = math.lerp(margin, width - margin, roll()), roll() < 0.5 and -1 or 1
  for index, offset in ipairs(wave.cubes) do
    timer.after((index - 1) * wave.stagger * interval, challenge.drop, middle + side * offset)
  end
end

function challenge.begin()
  state.time_left = mode.rules().clock.seconds
  challenge.send_wave()
end

function challenge.tick()
  local clock, before = mode.rules().clock, math.ceil(state.time_left)
  state.time_left = math.max(0, clock.seconds - scene.time())
  local left = math.ceil(state.time_left)
  if left == 0 then
    run.finish({ score = state.score, best_combo = state.best_combo })
    scene.switch("results")
  elseif left < before and left <= clock.warning then
    emit("second_counted", { left = left })
  end
end

return challenge
