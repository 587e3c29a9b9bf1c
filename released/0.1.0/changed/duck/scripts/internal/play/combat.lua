-- Damage, to enemies and to the duck.

local effects = require("internal.play.effects")
local stage = require("internal.play.stage")
local tally = require("internal.play.tally")

local combat = {}

---@param enemy Entity
local function leave_loot(enemy)
  local rules = defs.rules.main
  local function scatter(id, fields)
    fields.x, fields.y, fields.direction = enemy.x, enemy.y, math.random(-100, 100)
    stage.spawn(id, fields)
  end
  local count = math.min(enemy.coins, rules.most_loot)
  for index = 0, count - 1 do
    scatter(rules.loot, { coins = math.floor((enemy.coins + index) / count), speed = math.random(120, 480) })
  end
  for _, drop in ipairs(enemy.drops or {}) do
    if math.random() < drop.chance then
      scatter(drop.id, {})
    end
  end
end

---A boss takes its minions and its shots with it.
local function clear_sky()
  for _, tag in ipairs({ "mark", "enemy_shot", "enemy" }) do
    for _, entity in ipairs(world.all(tag)) do
      fx.burst("pickup_sparkle", entity.x, entity.y)
      world.remove(entity)
    end
  end
end

---@param enemy Entity
local function defeat(enemy)
  local id, is_boss = enemy.def, world.has_tag(enemy, "boss")
  local show = is_boss and effects.boss_down or effects.enemy_down
  show(enemy)
  world.remove(enemy)
  leave_loot(enemy)
  if enemy.score ~= 0 then
    world.spawn("points", { x = enemy.x, y = enemy.y - 20, points = tally.add_score(enemy.score) })
  end
  if is_boss then
    state.bosses = state.bosses + 1
    clear_sky()
    emit("boss_defeated", { def = id, level = state.level })
  else
    state.enemies = state.enemies + 1
    emit("enemy_defeated", { def = id, x = enemy.x, y = enemy.y })
  end
end

---@param boss Entity
local function advance_phase(boss)
  local passed = boss.phases_passed or 0
  local phase = boss.phases[passed + 1]
  if phase and boss.health <= phase.below * (boss.full_health or defs.bosses[boss.def].health) then
    boss.phases_passed, boss.attacks_made = passed + 1, 0
    effects.boss_phase(boss)
    emit("boss_phase_started", { def = boss.def, phase = passed + 2 })
  end
end

---Takes health from an enemy or a boss, and defeats it at none. One that is still out of sight is spared.
---@param enemy Entity
---@param amount integer
function combat.damage(enemy, amount)
  if not enemy.alive or enemy.x > system.size() or state.hearts == 0 then
    return
  end
  enemy.health = enemy.health - amount
  if enemy.health <= 0 then
    defeat(enemy)
    return
  end
  effects.enemy_hit(enemy)
  if enemy.phases then
    advance_phase(enemy)
  end
end

---Takes hearts from the duck, unless it is immune, dashing or in its grace.
---@param hearts integer
---@return boolean hurt
function combat.hurt(hearts)
  local duck, now = stage.duck(), scene.time()
  if hearts <= 0 or state.hearts == 0 or state.boost.immune or duck.dash or now < duck.safe_until then
    return false
  end
  state.hearts = math.max(0, state.hearts - hearts)
  duck.hurt_time, duck.safe_until = now, now + defs.rules.main.grace * state.tuning.grace
  effects.duck_hurt(duck)
  emit("duck_hurt", { hearts = state.hearts })
  return true
end

---The duck is touching something dangerous.
---@param duck Entity
---@param threat Entity
function combat.touch(duck, threat)
  local shielded = state.boost.immune or duck.dash
  if shielded and world.has_tag(threat, "enemy") and not world.has_tag(threat, "boss") then
    combat.damage(threat, duck.ram)
    return
  end
  local hurt = combat.hurt(threat.damage or 1)
  if hurt then
    local away = math.rad(stage.aim(world.position(threat)))
    duck.vx, duck.vy = math.cos(away) * duck.recoil, math.sin(away) * duck.recoil
  end
  if (hurt or shielded) and world.has_tag(threat, "enemy_shot") and not threat.pierces then
    fx.burst("hit_sparks", threat.x, threat.y)
    world.remove(threat)
  end
end

return combat
