-- The flashes, bursts and sounds that answer what happens in a flight.

local FLASH_TIME = 0.18
local COIN_ROW_TIME = 0.6
local BLASTS, BLAST_INTERVAL, BLAST_RADIUS = 7, 0.11, 90

local effects = {}

---Plays a sound from the side of the screen that something is on.
---@param id string?
---@param x number
---@param pitch? number
function effects.sound(id, x, pitch)
  if id then
    sound.play(id, { pan = math.clamp(x / system.size() - 0.5, -0.5, 0.5), pitch = pitch })
  end
end

---@param entity Entity
---@param strength number From 0 to 1.
local function flash(entity, strength)
  entity.flash = strength
  tween.to(entity, { flash = 0 }, FLASH_TIME)
end

---@param x number
---@param y number
---@param scale? number
local function blast(x, y, scale)
  for _, particles in ipairs({ "impact_ring", "defeat_puff", "defeat_stars" }) do
    fx.burst(particles, x, y, { scale = scale })
  end
end

---Sends an enemy's picture tumbling out of the sky.
---@param enemy Entity
local function leave_wreck(enemy)
  if enemy.sprite then
    flash(world.spawn("wreck", { x = enemy.x, y = enemy.y, sprite = enemy.sprite }), 1)
  end
end

---@param enemy Entity
function effects.enemy_hit(enemy)
  local is_boss = world.has_tag(enemy, "boss")
  -- A boss is hit all the time, and must not be white all the time.
  flash(enemy, is_boss and 0.4 or 0.9)
  effects.sound(is_boss and "boss_hit" or "enemy_hit", enemy.x)
end

---@param enemy Entity
function effects.enemy_down(enemy)
  leave_wreck(enemy)
  blast(enemy.x, enemy.y)
  effects.sound("enemy_down", enemy.x)
  fx.shake(defs.feel.main.defeat_shake, 0.15)
end

---@param boss Entity
function effects.boss_phase(boss)
  fx.burst("impact_ring", boss.x, boss.y, { scale = 4, color = "hud_danger" })
  sound.play("boss_phase")
  fx.shake(defs.feel.main.boss_shake / 2, 0.5)
end

---@param place { x: number, y: number }
function effects.boss_blast(place)
  blast(place.x, place.y, 1.7)
end

---@param boss Entity
function effects.boss_down(boss)
  leave_wreck(boss)
  blast(boss.x, boss.y, 3)
  for index = 1, BLASTS do
    local x, y = boss.x + math.cos(index * 2.4) * BLAST_RADIUS, boss.y + math.sin(index * 2.4) * BLAST_RADIUS
    timer.after(index * BLAST_INTERVAL, effects.boss_blast, { x = x, y = y })
  end
  sound.play("boss_down")
  fx.shake(defs.feel.main.boss_shake, BLASTS * BLAST_INTERVAL)
end

---@param duck Entity
function effects.duck_hurt(duck)
  flash(duck, 0.9)
  fx.burst("lost_feathers", duck.x, duck.y)
  fx.burst("impact_ring", duck.x, duck.y, { scale = 1.5, color = "hud_danger" })
  sound.play("hurt")
  fx.shake(defs.feel.main.hurt_shake, 0.35)
end

---Coins that are collected in a row climb a scale.
---@param pickup Entity
---@param duck Entity
function effects.collected(pickup, duck)
  local pitch = 1
  if pickup.coins > 0 then
    local notes, now = defs.feel.main.coin_notes, scene.time()
    duck.coin_row = duck.coin_time and now - duck.coin_time < COIN_ROW_TIME and duck.coin_row + 1 or 1
    duck.coin_time = now
    pitch = 2 ^ (notes[math.min(duck.coin_row, #notes)] / 12)
  else
    fx.burst("impact_ring", pickup.x, pickup.y, { color = pickup.glow })
  end
  fx.burst("pickup_sparkle", pickup.x, pickup.y, { color = pickup.glow })
  effects.sound(not pickup.instant and pickup.sound or nil, pickup.x, pitch)
end

return effects
