-- A game in progress, in any mode. It is a run, so the engine can replay it from its seed and its clicks.

local backdrop = require("internal.view.backdrop")
local bombs = require("internal.bombs")
local catching = require("internal.catching")
local challenge = require("internal.challenge")
local combo = require("internal.combo")
local controls = require("internal.controls")
local cubes = require("internal.cubes")
local feedback = require("internal.feedback")
local field = require("internal.view.field")
local frost = require("internal.frost")
local hooks = require("internal.hooks")
local hud = require("internal.view.hud")
local marks = require("internal.view.marks")
local mode = require("mode")
local sweep = require("internal.sweep")
local threats = require("internal.threats")
local toast = require("base:toast")
local trail = require("internal.view.trail")
local warnings = require("internal.view.warnings")
local waves = require("internal.waves")

---@type Scene
local play = { on = feedback }

---Whether a press drops a cube. Against the clock the game drops them, so there every button catches.
---@param event InputEvent
---@return boolean
local function drops(event)
  if mode.rules().clock then
    return false
  end
  return event.action == "drop"
    or (event.action == "drop_or_catch" and not world.at(event.x, event.y, "target"))
end

function play.enter(data)
  hooks.hold()
  data.marks = {}
  data.trail = {}
  mode.begin()
  state.time_left, state.is_over = nil, false
  controls.begin(run.options().controls)
  catching.begin()
  cubes.begin()
  sweep.begin()
  threats.begin()
  frost.begin()
  bombs.restart()
  if mode.rules().clock then
    challenge.begin()
    waves.begin()
    -- A toast would cover the half of the screen in which cubes score.
    toast.hold("cube-catcher:play")
  end
  sound.set_music(mode.rules().music)
  mode.call("enter")
end

function play.leave()
  toast.release("cube-catcher:play")
end

function play.input(event)
  hooks.release()
  local action = event.type == "press" and event.action
  if event.type == "blur" or action == "pause" then
    scene.push("pause")
  elseif action == "drop" or action == "catch" or action == "drop_or_catch" then
    if drops(event) then
      cubes.drop_at(event)
    else
      sweep.press(event)
    end
  elseif event.type == "move" then
    sweep.move(event)
  elseif event.type == "release" then
    sweep.release(event)
  end
end

function play.tick(dt)
  hooks.release()
  bombs.tick(dt)
  sweep.tick()
  combo.tick(dt)
  frost.tick()
  if mode.rules().clock then
    challenge.tick()
  end
  mode.call("tick", dt)
  if state.is_over then
    run.finish({ score = state.score, best_combo = state.best_combo })
    scene.switch("results")
  end
end

function play.draw(now)
  local data = scene.data()
  backdrop.cross_fade(state.controls.background, data.fade, now)
  field.draw(now)
  warnings.draw(now)
  trail.draw(data.trail, now)
  marks.draw(data.marks, now)
  hud.draw(now)
end

function play.screen()
  return hud.screen()
end

return play
