-- A game in progress. It is a run, so the engine can replay it from its seed and its taps.

local backdrop = require("view.backdrop")
local board = require("board")
local dial = require("view.dial")
local dots = require("internal.dots")
local feedback = require("feedback")
local hooks = require("internal.hooks")
local hud = require("view.hud")
local levels = require("internal.levels")
local lock = require("view.lock")
local marks = require("view.marks")
local mode = require("mode")
local palette = require("view.palette")
local rules = require("rules")
local sweep = require("sweep")
local target = require("view.target")

local OVER_PARTICLES = 2
local TRAIL_TIME, LONGEST_TRAIL = 0.28, 70

---@type Scene
local play = { on = feedback }

local function open_menu()
  scene.push("menu")
end

local function finish()
  if state.lock then
    run.finish({ score = state.score, level = state.level, opened = levels.is_lock_open() })
    scene.switch("lock_results", { started_at = scene.time() })
  else
    run.finish({ score = state.score, level = state.level })
    scene.switch("results")
  end
end

function play.enter(data)
  hooks.hold()
  data.marks, data.latest = {}, {}
  mode.begin()
  rules.begin()
  sound.set_music("play")
  mode.call("enter")
end

function play.input(event)
  if event.type == "blur" then
    rules.pause(event.time)
  elseif event.type == "press" and event.action == "tap" then
    rules.tap(event.time, event.button)
  elseif event.type == "release" then
    rules.release(event.time, event.button)
  elseif event.type == "press" and event.action == "pause" then
    rules.pause(event.time)
    open_menu()
  end
end

function play.tick(dt)
  rules.advance(scene.time())
  if state.phase == "moving" then
    dots.call("tick", dt)
    mode.call("tick", dt)
  end
  if state.phase == "over" and scene.time() >= state.ended_at + mode.rules().end_delay then
    finish()
  end
end

function play.cover()
  rules.pause(scene.time())
end

---@param choice string? The button that closed the leaderboard.
function play.resume(choice)
  if choice == "main_menu" then
    open_menu()
  else
    sound.set_music("play")
    board.resume(choice)
  end
end

function play.draw(now)
  local data = scene.data()
  local x, y = dial.center()
  local colors = palette.fading(state.level, data.latest.level, now)
  local pulse, pain = marks.flashes(data.marks, now)
  local ring_color = draw.mix(colors.ring, "hurt", pain)
  local trail = math.min(sweep.travelled(now), math.abs(state.speed) * TRAIL_TIME, LONGEST_TRAIL)

  backdrop.draw(colors, now, pulse)
  draw.group({ x = x, y = y }, function()
    if state.lock then
      lock.draw(ring_color, pulse, now)
    else
      dial.ring(ring_color, pulse)
      dial.ticks(ring_color, pulse)
    end
    -- No burst of particles may hide what the player is aiming with.
    draw.group({ layer = OVER_PARTICLES }, function()
      marks.draw(data.marks, now)
      if not levels.is_lock_open() then
        target.draw(now, colors.dot)
        dial.bar(sweep.angle(now), trail * math.sign(state.speed), ring_color)
      end
    end)
  end)
  hud.draw(now)
end

function play.screen()
  return hud.screen()
end

return play
