-- The game's answer to each of its events: a sound, a burst, and a mark for view/ to animate.

local dial = require("view.dial")
local palette = require("view.palette")

---Something that has just happened. The picture of it is worked out from its age.
---@class Mark
---@field kind "hit"|"missed"|"passed"|"level"
---@field time number
---@field angle? number
---@field color string
---@field error? number
---@field perfect? boolean

local feedback = {}

---@param mark Mark
local function leave_mark(mark)
  local data = scene.data()
  while data.marks[1] and mark.time - data.marks[1].time > defs.feel.main.mark_time do
    table.remove(data.marks, 1)
  end
  table.insert(data.marks, mark)
  data.latest[mark.kind] = mark
end

---Particles from a point on the ring, aimed outwards.
---@param particles string
---@param angle number
---@param color string
local function burst(particles, angle, color)
  local center = defs.feel.main.center
  local x, y = dial.point(angle)
  fx.burst(particles, center[1] + x, center[2] + y, { color = color, direction = angle - 90 })
end

---@param kind "missed"|"passed"
---@param event { time: number, angle: number }
local function hurt(kind, event)
  local feel = defs.feel.main
  leave_mark({ kind = kind, time = event.time, angle = event.angle, color = palette.of(state.level).dot })
  burst("shards", event.angle, "hurt")
  fx.shake(feel.miss_shake)
  if state.lives > 0 and state.lives <= feel.low_lives then
    sound.play("low_lives")
  end
end

function feedback.started()
  sound.play("start")
end

function feedback.hit(hit)
  local feel = defs.feel.main
  local pitch = 2 ^ (feel.streak_notes[math.min(state.streak, #feel.streak_notes)] / 12)
  sound.play("hit", { pitch = pitch })
  fx.shake(feel.hit_shake)

  local color = palette.of(hit.level).dot
  burst("sparks", hit.angle, color)
  if hit.perfect then
    sound.play("perfect", { pitch = pitch })
    burst("stars", hit.angle, "perfect")
  end
  leave_mark({
    kind = "hit",
    time = hit.time,
    angle = hit.angle,
    color = color,
    error = hit.error,
    perfect = hit.perfect,
  })
end

function feedback.missed(miss)
  sound.play("miss")
  hurt("missed", miss)
end

function feedback.passed(pass)
  sound.play("passed")
  hurt("passed", pass)
end

function feedback.level_reached(event)
  local color = palette.of(event.level).ring
  sound.play("level_up")
  leave_mark({ kind = "level", time = event.time, color = color })
  for angle = 0, 330, 30 do
    burst("confetti", angle, color)
  end
end

return feedback
