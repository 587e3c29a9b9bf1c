-- A run: one night on the moor.

local hud = require("hud")
local party = require("party")
local upgrades = require("upgrades")
local view = require("view")
local waves = require("waves")

local play = { on = {} }

local ENDING_SECONDS = 1.2

function play.enter()
  local options = run.options()
  local data = scene.data()
  data.seconds = options.seconds or 0
  data.level = options.level or 1
  data.experience = 0
  data.defeated = 0
  data.heroes = {}
  view.open()
  for player = 1, options.heroes or 1 do
    party.join(player)
  end
  for _, player in ipairs(input.players()) do
    party.join(player.number)
  end
  waves.start()
end

---Stops the clock, and lets the last blow be seen before the result.
---@param won boolean
local function end_night(won)
  local data = scene.data()
  if not data.ending then
    data.ending = { won = won }
    sound.play(won and "won" or "lost")
    timer.after(ENDING_SECONDS, play.finish)
  end
end

function play.finish()
  local data = scene.data()
  local result = {
    won = data.ending.won,
    seconds = math.floor(data.seconds),
    level = data.level,
    defeated = data.defeated,
  }
  run.finish(result)
  scene.push("over", result)
end

---@param event InputEvent
function play.input(event)
  local pressed = event.type == "press" and event.action
  if event.type == "join" then
    party.join(event.player)
  elseif event.type == "leave" then
    party.leave(event.player)
  elseif pressed == "join" then
    input.join()
  elseif pressed == "pause" or event.type == "blur" or event.type == "disconnect" then
    scene.push("pause")
  end
end

---@param dt number
function play.tick(dt)
  local data = scene.data()
  view.follow(dt)
  if data.ending then
    return
  end
  data.seconds = data.seconds + dt
  waves.tick(dt)
  if world.count("hero") == 0 then
    end_night(false)
  elseif data.experience >= party.level_cost() then
    local hands = party.gain_level()
    if #hands > 0 then
      scene.push("cards", { level = data.level, hands = hands })
    end
  end
end

---@param choices { player: integer, id: string }[]? From the cards. A pause has no result.
function play.resume(choices)
  for _, choice in ipairs(choices or {}) do
    local hero = scene.data().heroes[choice.player]
    if hero then
      upgrades.grant(hero, choice.id)
    end
  end
end

---@param place Point
function play.on.boss_defeated(place)
  fx.burst("sparkle", place.x, place.y, { count = 200, scale = 2 })
  fx.shake(5, 0.8)
  for _, threat in ipairs(world.all("harmful")) do
    fx.burst("dust", threat.x, threat.y)
    world.remove(threat)
  end
  end_night(true)
end

play.draw = hud.draw

return play
