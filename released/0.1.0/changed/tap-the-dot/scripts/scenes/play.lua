-- A game in progress. It is a run, so the engine can replay it from its seed and its taps.

local backdrop = require("view.backdrop")
local board = require("board")
local dial = require("view.dial")
local dot = require("view.dot")
local feedback = require("feedback")
local hud = require("view.hud")
local marks = require("view.marks")
local palette = require("view.palette")
local rules = require("rules")
local settings = require("base:settings")
local sweep = require("sweep")

local OVER_PARTICLES = 2
local DOT_POP_TIME = 0.3
local TRAIL_TIME, LONGEST_TRAIL = 0.28, 70

---@type Scene
local play = { on = feedback }

local function open_menu()
  scene.push("menu")
end

function play.enter(data)
  data.marks, data.latest = {}, {}
  rules.begin()
  sound.set_music("play")
end

function play.input(event)
  if event.type == "blur" then
    rules.pause(event.time)
  elseif event.type == "press" and event.action == "tap" then
    rules.tap(event.time)
  elseif event.type == "press" and event.action == "pause" then
    rules.pause(event.time)
    open_menu()
  end
end

function play.tick()
  rules.advance(scene.time())
  if state.phase == "over" then
    run.finish({ score = state.score, level = state.level })
    scene.switch("results")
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
  end
end

---@param now number
---@param color string
local function draw_dot(now, color)
  -- However fast the bar is, the dot has its true size by the time that they can touch.
  local gap = -sweep.offset(now) - sweep.window()
  local grown = math.max((now - state.dot_time) / DOT_POP_TIME, 1 - gap / sweep.window())
  local x, y = dial.point(state.dot)
  dot.draw(x, y, now, {
    color = color,
    scale = tween.ease("out_back", grown),
    watching = { dial.point(sweep.angle(now)) },
    mood = gap < 2 * sweep.window() and state.phase == "moving" and "eager" or "calm",
  })
end

function play.draw(now)
  local data, center = scene.data(), defs.feel.main.center
  local colors = palette.fading(state.level, data.latest.level, now)
  local pulse, pain = marks.flashes(data.marks, now)
  local ring_color = draw.mix(colors.ring, "hurt", pain)
  local trail = math.min(sweep.travelled(now), math.abs(state.speed) * TRAIL_TIME, LONGEST_TRAIL)

  backdrop.draw(colors, now, pulse)
  draw.group({ x = center[1], y = center[2] }, function()
    dial.ring(ring_color, pulse)
    -- No burst of particles may hide what the player is aiming with.
    draw.group({ layer = OVER_PARTICLES }, function()
      marks.draw(data.marks, now)
      draw_dot(now, colors.dot)
      dial.bar(sweep.angle(now), trail * math.sign(state.speed), ring_color)
    end)
  end)
end

function play.screen()
  return hud.screen({ main_menu = open_menu, settings = settings.open, leaderboard = board.open })
end

return play
