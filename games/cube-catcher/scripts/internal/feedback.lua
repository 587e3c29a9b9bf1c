-- The game's answer to each of its events: a sound, a burst, and a mark for view/marks.lua to animate.

local mode = require("mode")

---How far to the side the edge of the screen sounds.
local WIDEST_PAN = 0.6
---The catches of a chain shake the screen harder and harder, as far as this many.
local MOST_SHAKEN = 6
---Pixels that the points of a catch need to themselves.
local POINTS_ROOM = 80
---Semitones by which the praise for a chain is raised, from the shortest that gets any.
local CHAIN_NOTES = { 0, 2, 5, 7, 12 }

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
    length = event.length,
    from_x = event.from_x,
    from_y = event.from_y,
  }
  return marks[#marks]
end

---@param kind string
local function remove_marks(kind)
  local marks = scene.data().marks
  for index = #marks, 1, -1 do
    if marks[index].kind == kind then
      table.remove(marks, index)
    end
  end
end

---Points that pile up in one place cannot be read, so only the newest show.
---@param catch table
local function hide_points_near(catch)
  for _, mark in ipairs(scene.data().marks) do
    if math.abs(mark.x - catch.x) < POINTS_ROOM and math.abs(mark.y - catch.y) < POINTS_ROOM then
      mark.are_points_hidden = true
    end
  end
end

---@param text string
---@param is_stage boolean?
local function announce(text, is_stage)
  scene.data().banner = { text = text, time = scene.time(), is_stage = is_stage }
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
  fx.shake(feel.catch_shake * math.sqrt(math.min(cube.chain, MOST_SHAKEN)), 0.15)
  sound.play("catch", { pitch = 2 ^ (note / 12), pan = pan(cube.x) })
  mark.rainbow = cube.def == "cube-catcher:prism"
  local def = defs.entities[cube.def] or {}
  if def.catch_particles then
    fx.burst(def.catch_particles, cube.x, cube.y)
  end
  if def.catch_sound then
    sound.play(def.catch_sound, { pan = pan(cube.x) })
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
  hide_points_near(catch)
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

function feedback.swept(piece)
  local pieces = scene.data().trail
  while pieces[1] and piece.time - pieces[1].time > defs.feel.main.trail_time do
    table.remove(pieces, 1)
  end
  table.insert(pieces, piece)
end

function feedback.chain_ended(chain)
  local beyond = chain.length - defs.feel.main.long_chain
  if beyond >= 0 then
    remove_marks("chain")
    leave_mark("chain", chain)
    sound.play("chain", { pitch = 2 ^ (CHAIN_NOTES[math.min(beyond + 1, #CHAIN_NOTES)] / 12) })
  end
end

function feedback.lock_hit(hit)
  leave_mark("ripple", hit)
  fx.burst("streaks", hit.x, hit.y, { color = "yellow" })
  fx.shake(defs.feel.main.catch_shake, 0.1)
  sound.play("lock_hit", { pitch = 1.26 ^ math.min(hit.hits - 1, 6), pan = pan(hit.x) })
end

function feedback.lightning_struck(bolt)
  leave_mark("bolt", bolt)
end

function feedback.threat_announced(threat)
  sound.play("alarm", { pan = pan(threat.x) })
end

function feedback.hurt(hurt)
  leave_mark("hurt", hurt)
  fx.burst("embers", hurt.x, hurt.y)
  fx.shake(defs.feel.main.hurt_shake, 0.4)
  sound.play("hurt", { pan = pan(hurt.x) })
end

function feedback.bomb_dropped(bomb)
  sound.play("bomb_drop", { pan = pan(bomb.x) })
end

function feedback.multiplier_raised(combo)
  local banner = scene.data().banner
  local is_stage_shown = banner
    and banner.is_stage
    and scene.time() - banner.time < defs.feel.main.banner_time
  if not is_stage_shown then
    announce(tr("multiplier", { value = combo.multiplier }))
  end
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

function feedback.stage_started(started)
  local stage = mode.rules().clock.stages[started.number]
  announce(tr(stage.name), true)
  sound.play("go")
end

return feedback
