-- Damage, to enemies and to the duck.

local effects = require("internal.play.effects")
local guards = require("internal.play.guards")
local hooks = require("internal.play.hooks")
local loadout = require("internal.play.loadout")
local stage = require("internal.play.stage")
local tally = require("internal.play.tally")

---Less than this is what rounding leaves of fractions, such as three hits of a third.
local NEARLY_NOTHING = 1e-9

local combat = {}

---@param enemy Entity
local function leave_loot(enemy)
  local rules = defs.rules.main
  local function scatter(id, fields)
    fields.direction = math.random(-100, 100)
    stage.try_spawn(id, enemy.x, enemy.y, "loot", fields)
  end
  local count = math.min(enemy.coins, rules.most_loot)
  for index = 0, count - 1 do
    scatter(rules.loot, { coins = math.floor((enemy.coins + index) / count), speed = math.random(120, 480) })
  end
  for _, giver in ipairs({ enemy, unpack(loadout.all()) }) do
    for _, drop in ipairs(giver.drops or {}) do
      if math.random() < drop.chance then
        scatter(drop.id, {})
      end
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
---@param source? Entity
local function defeat(enemy, source)
  local id, is_boss = enemy.def, world.has_tag(enemy, "boss")
  local show = is_boss and effects.boss_down or effects.enemy_down
  show(enemy)
  world.remove(enemy)
  leave_loot(enemy)
  local points = enemy.score ~= 0 and tally.add_score(enemy.score, "enemy", enemy) or 0
  if points ~= 0 then
    world.spawn("points", { x = enemy.x, y = enemy.y - 20, points = points })
  end
  if is_boss then
    state.bosses = state.bosses + 1
    clear_sky()
    emit("boss_defeated", { def = id, level = state.level })
  else
    state.enemies = state.enemies + 1
    emit("enemy_defeated", { def = id, x = enemy.x, y = enemy.y, by = source and source.def })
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
---@param amount number
---@param source? Entity What deals it: a shot, or the duck.
function combat.damage(enemy, amount, source)
  if not enemy.alive or enemy.x > system.size() or state.hearts == 0 then
    return
  end
  local hit = hooks.run("damage", { amount = amount, enemy = enemy, source = source })
  if not hit or not enemy.alive then
    return
  end
  enemy.health = enemy.health - hit.amount
  if enemy.health < NEARLY_NOTHING then
    defeat(enemy, source)
    return
  end
  effects.enemy_hit(enemy)
  if enemy.phases then
    advance_phase(enemy)
  end
end

---@param duck Entity
---@param hearts number
---@param source? Entity
---@return boolean landed
local function strike(duck, hearts, source)
  local now = scene.time()
  if hearts <= 0 or state.hearts == 0 or state.boost.immune or duck.dash or now < duck.safe_until then
    return false
  end
  local grace = defs.rules.main.grace * state.tuning.grace
  local hit = hooks.run("hurt", { amount = hearts, grace = grace, duck = duck, source = source })
  -- A handler may have dealt the last hit itself.
  if not hit or state.hearts == 0 then
    return false
  end
  duck.hit_time, duck.safe_until = now, now + hit.grace
  local left = state.hearts - hit.amount
  if hit.amount > 0 and not guards.take_hit(duck, left < NEARLY_NOTHING) then
    state.hearts = left < NEARLY_NOTHING and 0 or left
    duck.hurt_time = now
    effects.duck_hurt(duck)
    emit("duck_hurt", { hearts = state.hearts })
  end
  return true
end

---Takes hearts from the duck, unless it is immune, dashing or in its grace, or the `hurt` hook is cancelled.
---@param hearts number
---@param source? Entity What deals the hit.
---@param duck? Entity The first player's by default.
---@return boolean landed
function combat.hurt(hearts, source, duck)
  return strike(duck or stage.duck(), hearts, source)
end

---The duck is touching something dangerous.
---@param duck Entity
---@param threat Entity
function combat.touch(duck, threat)
  local shielded = state.boost.immune or duck.dash
  if shielded and world.has_tag(threat, "enemy") and not world.has_tag(threat, "boss") then
    combat.damage(threat, duck.ram, duck)
    return
  end
  -- A handler of the hook may remove the threat.
  local x, y = world.position(threat)
  local hurt = strike(duck, threat.damage or 1, threat)
  if hurt then
    local away = math.rad(stage.aim(x, y, duck))
    duck.vx, duck.vy = math.cos(away) * duck.recoil, math.sin(away) * duck.recoil
  end
  if (hurt or shielded) and threat.alive and world.has_tag(threat, "enemy_shot") and not threat.pierces then
    fx.burst("hit_sparks", threat.x, threat.y)
    world.remove(threat)
  end
end

return combat
