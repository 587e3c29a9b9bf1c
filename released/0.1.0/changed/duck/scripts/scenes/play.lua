-- A flight. It is a run, so the engine can replay it from its seed, its options and its input.
-- Options, all optional: `difficulty`, `outfit`, `wallet`, `keys`, `level` (a number or a full id), `boss` (starts at
-- the level's end) and `practice`.

local abilities = require("internal.play.abilities")
local journey = require("internal.play.journey")
local outfit = require("outfit")
local overlays = require("internal.play.overlays")
local panels = require("internal.play.panels")
local powers = require("internal.play.powers")
local stage = require("internal.play.stage")
local tally = require("internal.play.tally")

---@class duck.Play: Scene
local play = {}

local function pause()
  if state.hearts > 0 then
    tally.report()
    scene.push("pause")
  end
end

---The definitions of a kind that an action fires.
---@param kind string
---@param action string
---@param fire fun(id: string)
local function fire_bound(kind, action, fire)
  local full_id = action:find(":", 1, true) and action or "duck:" .. action
  for id, definition in pairs(defs[kind]) do
    if definition.action == full_id then
      fire(id)
    end
  end
end

function play.enter()
  local options = run.options()
  state.hearts, state.keys, state.speed = defs.rules.main.hearts, options.keys, nil
  tally.begin()
  powers.begin()
  abilities.begin()
  local duck, trail = world.spawn("player"), outfit.trail(options.outfit)
  if trail then
    world.spawn(trail, { parent = duck })
  end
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
    pause()
  elseif action == "quit" then
    tally.report()
    system.quit()
  elseif action then
    fire_bound("abilities", action, abilities.use)
    fire_bound("power_ups", action, powers.fire)
  end
end

function play.resume(result)
  state.keys = result and result.keys or state.keys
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
  abilities.tick(dt)
  stage.scroll(journey.speed() * state.boost.pace, dt)
  journey.tick(dt)
  tally.tick(dt)
end

function play.draw(now)
  outfit.draw_sky(run.options().outfit, now)
  overlays.draw(now)
end

function play.screen()
  return run.active() and panels.screen(pause) or nil
end

return play
