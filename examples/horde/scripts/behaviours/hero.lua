-- A hero walks, fires, gathers and gets hurt.

local loot = require("loot")
local party = require("party")
local upgrades = require("upgrades")
local view = require("view")

local behaviour = {}

---@param hero Entity
local function walk(hero)
  local x = input.axis("across", hero.player)
  local y = input.axis("along", hero.player)
  local length = math.max(math.sqrt(x * x + y * y), 1) -- A diagonal is no faster.
  hero.vx = hero.pace * x / length
  hero.vy = hero.pace * y / length
  hero.animation = (x == 0 and y == 0) and "idle" or "walk"
  view.confine(hero)
end

---Takes the damage of the worst thing that touches the hero.
---@param hero Entity
local function suffer(hero)
  local damage = 0
  for _, threat in ipairs(world.in_circle(hero.x, hero.y, hero.collider.radius, "harmful")) do
    damage = math.max(damage, threat.damage)
  end
  if damage == 0 then
    return
  end
  hero.wounds = hero.wounds + damage
  hero.safe_until = scene.time() + hero.safe_seconds
  hero.flash = 1
  tween.to(hero, { flash = 0 }, hero.safe_seconds)
  fx.text(-damage, hero.x, hero.y - 12, { font = "letters", color = "red", outline_width = 0 })
  fx.shake(2, 0.15)
  sound.play("hurt")
  input.rumble("hurt", hero.player)
  if hero.wounds >= hero.max_health then
    party.fall(hero)
  end
end

---@param hero Entity
function behaviour.spawn(hero)
  hero.wounds = 0
  hero.upgrades = {}
  hero.safe_until = scene.time() + party.ARRIVAL_SECONDS
end

---@param hero Entity
---@param dt number
function behaviour.tick(hero, dt)
  if not party.is_standing(hero) then
    return
  end
  walk(hero)
  upgrades.fire_weapons(hero, dt)
  loot.attract(hero)
  if scene.time() >= hero.safe_until then
    suffer(hero)
  end
end

---@param hero Entity
---@param x number
---@param y number
function behaviour.draw(hero, x, y)
  if party.is_standing(hero) then
    local share = 1 - hero.wounds / hero.max_health
    draw.circle(x, y, 22, { color = hero.ribbon, alpha = 0.14, blur = 16 })
    draw.rect(x - 9, y + 8, 18, 4, { color = "ink", layer = 7 })
    draw.rect(x - 8, y + 9, math.ceil(16 * share), 2, { color = share > 0.35 and "lime" or "red", layer = 7 })
  end
end

return behaviour
