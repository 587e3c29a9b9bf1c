-- A run through the levels: the camera, the count of coins, falls and flags.

local hero = require("behaviours.hero")
local hud = require("hud")
local level = require("level")
local speech = require("speech")

local play = { on = {} }

local RETRY_SECONDS = 0.9
local CHEER_SECONDS = 1.5
local LOOK_AHEAD = 24

---Starts the present level afresh.
function play.begin()
  local data = scene.data()
  data.fox = level.build(level.list()[data.level])
  data.coins = data.banked
  level.look_at(data.fox.x, 1)
end

function play.enter()
  local data = scene.data()
  data.level, data.banked, data.falls = run.options().level, 0, 0
  play.begin()
end

function play.advance()
  local data = scene.data()
  if data.level < #level.list() then
    data.level, data.banked = data.level + 1, data.coins
    play.begin()
  else
    local result = { coins = data.coins, falls = data.falls }
    run.finish(result)
    scene.pop(result)
  end
end

---@param event InputEvent
function play.input(event)
  local fox = scene.data().fox
  local pressed = event.type == "press" and event.action
  if event.type == "blur" or pressed == "pause" then
    scene.push("pause")
  elseif speech.is_playing() then
    if pressed == "attack" then
      speech.skip()
    end
  elseif pressed == "jump" then
    hero.press_jump(fox)
  elseif pressed == "attack" then
    hero.press_attack(fox)
  end
end

---@param dt number
function play.tick(dt)
  local fox = scene.data().fox
  if fox.alive and not speech.is_playing() then
    level.look_at(fox.x + LOOK_AHEAD * fox.vx / fox.run_speed, 6 * dt)
  end
end

function play.on.collected()
  scene.data().coins = scene.data().coins + 1
end

function play.on.hurt()
  local data = scene.data()
  if data.fox.alive and not data.fox.finished then
    data.falls = data.falls + 1
    world.spawn("fallen_fox", { x = data.fox.x, y = data.fox.y, flip_x = data.fox.flip_x })
    world.remove(data.fox)
    sound.play("hurt")
    fx.shake(3)
    timer.after(RETRY_SECONDS, play.begin)
  end
end

function play.on.arrived()
  local fox = scene.data().fox
  if not fox.finished then
    fox.finished = true
    sound.play("flag")
    timer.after(CHEER_SECONDS, play.advance)
  end
end

function play.draw()
  local data = scene.data()
  local def = level.list()[data.level]
  draw.background(def.sky[1], def.sky[2])
  draw.sprite("coin", 12, 12, { fixed = true, layer = 10 })
  hud.text(data.coins, 21, 12, 11, { align = "left" })
  hud.text(def.name, 313, 12, 11, { align = "right" })
  speech.draw()
  if data.fox.finished then
    hud.text("Level clear!", 160, 56, 24, { color = "gold" })
  end
end

return play
