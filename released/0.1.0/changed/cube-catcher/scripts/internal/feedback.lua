-- The game's answer to each of its events: a sound, a burst, and a mark for view/marks.lua to animate.

local mode = require("internal.mode")

---How far to the side the edge of the screen sounds.
local WIDEST_PAN = 0.6

local feedback = {}

---@param x number
---@return number
local function pan(x)
  local width = system.size()
  return math.clamp(2 * x / width - 1, -1, 1) * WIDEST_PAN
end

---@param kind string
---@param event table
---@return FieldMark
local function leave_mark(kind, event)
  local marks = scene.data().marks
  while marks[1] and event.time - marks[1].time > defs.feel.main.mark_time do
    table.remove(marks, 1)
  end
  marks[#marks + 1] = {
    kind = kind,
    time = event.time,
    x = event.x,
    y = event.y,
    color = event.color,
    scale = event.scale,
    points = event.points,
  }
  return marks[#marks]
end

---@param text string
local function announce(text)
  scene.data().banner = { text = text, time = scene.time() }
end

---@param bomb table
local function explode(bomb)
  leave_mark("explosion", bomb).reach = mode.rules().blast
  for _, particles in ipairs({ "smoke", "fire", "embers" }) do
    fx.burst(particles, bomb.x, bomb.y, { scale = bomb.scale })
  end
  fx.shake(defs.feel.main.bomb_shake * bomb.scale, 0.45)
  sound.play("base:explosion", { pitch = bomb.scale ^ -0.4, pan = pan(bomb.x) })
end

---@param cube table
local function shatter(cube)
  local feel = defs.feel.main
  local note = feel.combo_notes[state.combo % #feel.combo_notes + 1]
  local mark = leave_mark("catch", cube)
  fx.burst("chips", cube.x, cube.y, { color = cube.color })
  fx.burst("streaks", cube.x, cube.y, { color = "paper" })
  fx.shake(feel.catch_shake, 0.15)
  sound.play("catch", { pitch = 2 ^ (note / 12), pan = pan(cube.x) })
  if cube.def == "cube-catcher:prism" then
    mark.rainbow = true
    fx.burst("stars", cube.x, cube.y)
    sound.play("prism")
  end
end

function feedback.caught(catch)
  if catch.early then
    leave_mark("early", catch)
    fx.burst("chips", catch.x, catch.y, { color = catch.color, count = 24 })
    sound.play("too_high", { pan = pan(catch.x) })
    return
  end
  scene.data().scored_at = catch.time
  if catch.bomb then
    explode(catch)
  else
    shatter(catch)
  end
end

function feedback.dropped(cube)
  leave_mark("ripple", cube)
  sound.play("drop", { pan = pan(cube.x) })
end

function feedback.whiffed(click)
  leave_mark("whiff", click)
  sound.play("whiff", { pan = pan(click.x) })
end

function feedback.bomb_dropped(bomb)
  sound.play("bomb_drop", { pan = pan(bomb.x) })
end

function feedback.multiplier_raised(combo)
  announce(tr("multiplier", { value = combo.multiplier }))
  sound.play("combo_up")
end

function feedback.combo_ended(combo)
  if combo.multiplier > 1 then
    sound.play("combo_lost")
  end
end

function feedback.second_counted(clock)
  announce(tostring(clock.left))
  sound.play("tick")
end

feedback["base:run_started"] = function()
  if mode.rules().clock then
    announce(tr("go"))
    sound.play("go")
  end
end

return feedback
