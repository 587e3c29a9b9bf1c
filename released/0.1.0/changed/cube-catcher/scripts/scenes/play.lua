-- A game in progress, in either mode. It is a run, so the engine can replay it from its seed and its clicks.

local backdrop = require("internal.view.backdrop")
local bombs = require("internal.bombs")
local catching = require("internal.catching")
local challenge = require("internal.challenge")
local combo = require("internal.combo")
local controls = require("internal.controls")
local feedback = require("internal.feedback")
local field = require("internal.view.field")
local hud = require("internal.view.hud")
local marks = require("internal.view.marks")
local mode = require("internal.mode")

---@type Scene
local play = { on = feedback }

local function pause()
  scene.push("pause")
end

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
  local options = run.options()
  data.marks = {}
  state.mode, state.time_left = options.mode or "free_play", nil
  controls.begin(options.controls)
  catching.begin()
  bombs.restart()
  if mode.rules().clock then
    challenge.begin()
  end
  sound.set_music(mode.rules().music)
end

function play.input(event)
  local action = event.type == "press" and event.action
  if event.type == "blur" or action == "pause" then
    pause()
  elseif action == "drop" or action == "catch" or action == "drop_or_catch" then
    if drops(event) then
      catching.drop(event)
    else
      catching.catch(event)
    end
  end
end

function play.tick(dt)
  bombs.tick(dt)
  combo.tick(dt)
  if mode.rules().clock then
    challenge.tick()
  end
end

function play.draw(now)
  local data = scene.data()
  backdrop.cross_fade(state.controls.background, data.fade, now)
  field.draw(now)
  marks.draw(data.marks, now)
end

function play.screen()
  return hud.screen(pause)
end

return play
