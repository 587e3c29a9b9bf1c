-- The heroes: who is in, who has fallen, and the level that they share.

local upgrades = require("upgrades")

local party = {}

party.ARRIVAL_SECONDS = 2 -- A hero who joins or returns is safe for this long.

local HEROES = { "ember", "frost" } -- By player.
local CARDS = 3
local LEVEL_HEALING = 10

---Adds a player's hero, with a random upgrade for each level that they have missed.
---@param player integer
function party.join(player)
  local data = scene.data()
  if data.heroes[player] then
    return
  end
  local middle = camera.get()
  local x = middle.x + 20 * (player - 1)
  local hero = world.spawn(HEROES[player], { x = x, y = middle.y, player = player })
  data.heroes[player] = hero
  upgrades.grant(hero, run.options().weapon or hero.weapon)
  for _ = 2, data.level do
    local id = upgrades.deal(hero, 1)[1]
    if id then
      upgrades.grant(hero, id)
    end
  end
  fx.burst("sparkle", hero.x, hero.y, { color = hero.ribbon })
end

---@param player integer
function party.leave(player)
  local heroes = scene.data().heroes
  if heroes[player] then
    world.remove(heroes[player])
    heroes[player] = nil
  end
end

---@param hero Entity
---@param amount number
function party.heal(hero, amount)
  hero.wounds = math.max(hero.wounds - amount, 0)
end

---@param hero Entity
---@return boolean
function party.is_standing(hero)
  return world.has_tag(hero, "hero")
end

---Takes a hero out of play until the next level. Without its tag, nothing chases it.
---@param hero Entity
function party.fall(hero)
  world.set_tag(hero, "hero", false)
  hero.vx, hero.vy = 0, 0
  hero.visible = false
  fx.burst("sparkle", hero.x, hero.y, { color = "red" })
end

---@param hero Entity
local function revive(hero)
  local friend = world.first("hero") or hero
  world.teleport(hero, friend.x, friend.y)
  world.set_tag(hero, "hero", true)
  hero.visible = true
  hero.wounds = hero.max_health / 2
  hero.safe_until = scene.time() + party.ARRIVAL_SECONDS
end

---@return integer experience What the next level costs.
function party.level_cost()
  local level = scene.data().level
  return math.round(3 + 2 * level + 0.01 * level ^ 3)
end

---Gains a level, and deals cards to each hero who still has something to gain.
---@return table[] hands Each is `{ player, ribbon, cards }`, and each card `{ id, level }`.
function party.gain_level()
  local data = scene.data()
  data.experience = data.experience - party.level_cost()
  data.level = data.level + 1
  sound.play("level")

  local hands = {}
  for player, hero in pairs(data.heroes) do
    if not party.is_standing(hero) then
      revive(hero)
    end
    party.heal(hero, LEVEL_HEALING)
    fx.burst("sparkle", hero.x, hero.y)
    local cards = {}
    for _, id in ipairs(upgrades.deal(hero, CARDS)) do
      table.insert(cards, { id = id, level = upgrades.level(hero, id) + 1 })
    end
    if #cards > 0 then
      table.insert(hands, { player = player, ribbon = hero.ribbon, cards = cards })
    end
  end
  return hands
end

return party
