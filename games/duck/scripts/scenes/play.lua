-- A flight. It is a run, so the engine can replay it from its seed, its options and its input.
-- Options, all optional: `mode`, `difficulty`, `outfit`, `level` (a number or a full id), `boss` (starts at the
-- level's end) and `practice`.

local abilities = require("internal.play.abilities")
local ducks = require("internal.play.ducks")
local hud = require("hud")
local journey = require("internal.play.journey")
local outfit = require("outfit")
local panels = require("internal.play.panels")
local pausing = require("internal.play.pausing")
local powers = require("internal.play.powers")
local record = require("internal.record")
local stage = require("internal.play.stage")
local tally = require("internal.play.tally")

---@class duck.Play: Scene
local play = { leave = record.settle }

function play.enter()
  local options = run.options()
  state.hearts, state.speed, state.quit = defs.rules.main.hearts, nil, nil
  tally.begin()
  powers.begin()
  abilities.begin()
  ducks.spawn()
  emit("run_started", { options = options })
  state.first_level = journey.number_of(options.level or 1)
  journey.start_level(state.first_level)
  if options.boss then
    journey.reach_end()
  end
end

function play.input(event)
  local action = event.type == "press" and event.action
  if event.type == "blur" or action == "pause" then
    pausing.pause()
  elseif action == "quit" then
    tally.report()
    record.quit()
  elseif action then
    ducks.tell(stage.duck(), "action_pressed", action:find(":", 1, true) and action or "duck:" .. action)
  end
end

function play.finish()
  local result = tally.result()
  run.finish(result)
  scene.push("over", result)
end

play.on = {
  duck_hurt = function(hurt)
    if hurt.hearts == 0 then
      tally.report()
      sound.set_music(nil)
      sound.play("game_over")
      timer.after(defs.rules.main.fall_time, play.finish)
    end
  end,
}

function play.tick(dt)
  if state.hearts == 0 then
    stage.scroll(0, dt)
    return
  end
  powers.tick(dt)
  abilities.cool_down(dt)
  ducks.tell(stage.duck(), "before_tick", dt)
  stage.scroll(journey.speed() * state.boost.pace, dt)
  journey.tick(dt)
  tally.tick(dt)
end

function play.draw(now)
  outfit.draw_sky(run.options().outfit, now)
  hud.draw_overlays(now)
end

function play.screen()
  return run.active() and panels.screen() or nil
end

return play
