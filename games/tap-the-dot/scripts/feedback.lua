-- The game's answer to each of its events: a sound, a burst, and a mark for view/ to animate.

local bursts = require("view.bursts")
local dots = require("internal.dots")
local hud_parts = require("view.hud_parts")
local palette = require("view.palette")

---@alias MarkKind "hit"|"step"|"avoided"|"missed"|"passed"|"level"|"opened"

---Something that has just happened. The picture of it is worked out from its age.
---@class Mark
---@field kind MarkKind
---@field time number
---@field angle? number
---@field def? string The kind of dot.
---@field color string
---@field error? number
---@field perfect? boolean
---@field reason? MissReason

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

---@param kind MarkKind
---@param event table One that is about a dot.
---@return Mark
local function mark_dot(kind, event)
  local mark = {
    kind = kind,
    time = event.time,
    def = event.def,
    angle = event.angle,
    color = dots.definition(event.def).color or palette.of(event.level or state.level).dot,
    error = event.error,
    perfect = event.perfect,
    reason = event.reason,
  }
  leave_mark(mark)
  return mark
end

---@param kind "missed"|"passed"
---@param event table
local function hurt(kind, event)
  mark_dot(kind, event)
  bursts.at("shards", event.angle, "hurt")
  fx.shake(defs.feel.main.miss_shake)
  if state.lives > 0 and hud_parts.are_lives_low() then
    sound.play("low_lives")
  elseif state.lives == 0 and state.lock then
    sound.play("lock_jammed")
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

  bursts.at("sparks", hit.angle, mark_dot("hit", hit).color)
  if hit.perfect then
    sound.play("perfect", { pitch = pitch })
    bursts.at("stars", hit.angle, "perfect")
  end
end

function feedback.knocked(knock)
  sound.play("knock")
  fx.shake(defs.feel.main.hit_shake)
  bursts.at("shards", knock.angle, mark_dot("step", knock).color)
end

function feedback.grabbed(grab)
  sound.play("grab")
  mark_dot("step", grab)
end

function feedback.avoided(event)
  sound.play("avoided")
  mark_dot("avoided", event)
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
  bursts.all_round("confetti", color)
end

function feedback.lock_opened(event)
  sound.play("lock_opened")
  fx.shake(defs.feel.main.miss_shake)
  leave_mark({ kind = "opened", time = event.time, color = "perfect" })
  bursts.all_round("flare", "perfect")
end

return feedback
