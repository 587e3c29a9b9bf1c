-- Brings on the enemies of `content/waves.yaml`. The engine moves them.

local spawning = require("base:spawning")
local view = require("view")

local waves = {}

local TOUGHNESS_FOR_TWO = 1.6
local CLEARING = 110 -- Pixels round the heroes that are empty when a run starts late.

---@param seconds number
---@return table wave The last to have begun by then.
local function wave_at(seconds)
  local latest
  for _, wave in pairs(defs.waves) do
    if wave.from <= seconds and (not latest or wave.from > latest.from) then
      latest = wave
    end
  end
  return latest
end

---@return number
local function party_toughness()
  return scene.data().heroes[2] and TOUGHNESS_FOR_TWO or 1
end

---@param wave table
---@param x number
---@param y number
local function spawn(wave, x, y)
  local enemy = world.spawn(spawning.pick(wave.spawns, math.random).id, { x = x, y = y })
  enemy.health = enemy.health * wave.toughness * party_toughness()
end

---@param wave table
local function begin(wave)
  local data = scene.data()
  data.wave = wave
  data.owed = 0
  sound.play("warning")
  if wave.boss then
    local width, height = system.size()
    local x, y = camera.to_world(width / 2, height + 20)
    local boss = world.spawn(wave.boss, { x = x, y = y })
    boss.health = boss.health * party_toughness()
    boss.max_health = boss.health
    fx.shake(4, 0.8)
  end
end

---Begins the present wave. A run that starts late finds its enemies already there.
function waves.start()
  local data = scene.data()
  begin(wave_at(data.seconds))
  if data.seconds > 0 then
    for _ = 1, data.wave.alive do
      spawn(data.wave, view.point_inside(CLEARING))
    end
  end
end

---@param dt number
function waves.tick(dt)
  local data = scene.data()
  local wave = wave_at(data.seconds)
  if wave.from ~= data.wave.from then
    begin(wave)
  end
  data.owed = math.min(data.owed + wave.rate * dt, wave.alive - world.count("enemy"))
  while data.owed >= 1 do
    data.owed = data.owed - 1
    spawn(wave, view.point_outside())
  end
end

return waves
