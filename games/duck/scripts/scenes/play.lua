-- A flight. It is a run, so the engine can replay it from its seed, its options and its input.
-- Options, all optional: `mode`, `difficulty`, `outfit`, `level` (a number or a full id), `boss` (starts at the
-- level's end), `practice`, `players`, `date`, and the upgrades `weapon`, `gadget_1`, `gadget_2` and so on.

local abilities = require("internal.play.abilities")
local ducks = require("internal.play.ducks")
local hooks = require("internal.play.hooks")
local journey = require("internal.play.journey")
local loadout = require("internal.play.loadout")
local mode = require("mode")
local outfit = require("outfit")
local pair = require("internal.play.pair")
local panels = require("internal.play.panels")
local pausing = require("internal.play.pausing")
local pickups = require("internal.play.pickups")
local pilot_parts = require("internal.play.pilot_parts")
local powers = require("internal.play.powers")
local record = require("internal.record")
local stage = require("internal.play.stage")
local tally = require("internal.play.tally")

local SHAKE_ROOM = 60 -- pixels

---@class duck.Play: Scene
local play = { leave = record.settle }

function play.enter()
  local options = run.options()
  hooks.hold()
  mode.begin()
  pair.begin()
  loadout.begin()
  state.hearts, state.quit = pickups.most_hearts(), nil
  state.first_level = journey.number_of(options.level or 1)
  -- A handler of `run_started` may spawn or score, which needs the level's numbers.
  journey.find_level(state.first_level)
  state.speed = journey.speed()
  tally.begin()
  powers.begin()
  abilities.begin()
  ducks.spawn_missing()
  emit("run_started", { options = options })
  journey.start_level(state.first_level)
  if options.boss then
    journey.reach_end()
  end
  mode.call("enter")
end

function play.input(event)
  hooks.release()
  pair.join_on(event)
  local action = event.type == "press" and event.action
  local duck = stage.duck_of(event.player or 1)
  if not duck then
    return
  elseif event.type == "blur" or event.type == "disconnect" or action == "pause" then
    pausing.pause()
  elseif action == "quit" then
    tally.report()
    record.quit()
  elseif action then
    local full_id = action:find(":", 1, true) and action or "duck:" .. action
    pilot_parts.tell(duck, "action_pressed", full_id)
  end
end

function play.resume(choice)
  if choice == "second_leaves" then
    pair.leave()
  end
end

function play.finish()
  local result = tally.result()
  -- A board checks only a run's options, and a second player may join later. So each board reads another field.
  if state.is_pair then
    result.pair_score, result.score = result.score, nil
  end
  run.finish(result)
  scene.push("over", tally.result())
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
  hooks.release()
  local flying = world.all("player")
  for _, duck in ipairs(flying) do
    ducks.replace_lost_pilot(duck)
  end
  if state.hearts == 0 then
    stage.scroll(0, dt)
    return
  end
  powers.tick(dt)
  abilities.cool_down(dt)
  for _, duck in ipairs(flying) do
    pilot_parts.tell(duck, "before_tick", dt)
  end
  stage.scroll(journey.speed() * state.boost.pace, dt)
  journey.tick(dt)
  tally.tick(dt)
  mode.call("tick", dt)
end

function play.draw(now)
  outfit.draw_sky(run.options().outfit, now)
  -- A shake lifts the ground, and would show the sky under it.
  local width, height = system.size()
  draw.rect(-SHAKE_ROOM, height - 1, width + 2 * SHAKE_ROOM, SHAKE_ROOM, { color = "hud_ink", layer = -50 })
  panels.draw(now)
end

function play.screen()
  return run.active() and panels.screen() or nil
end

return play
