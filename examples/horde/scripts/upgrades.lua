-- A hero's weapons and charms. `hero.upgrades` lists them, each as `{ id, level, reload }`.

local def_scripts = require("base:def_scripts")

local upgrades = {}

---@param hero Entity
---@param id string
---@return table?
local function find(hero, id)
  for _, owned in ipairs(hero.upgrades) do
    if owned.id == id then
      return owned
    end
  end
  return nil
end

---@param hero Entity
---@param id string
---@return integer level 0 if the hero does not have it.
function upgrades.level(hero, id)
  local owned = find(hero, id)
  return owned and owned.level or 0
end

---Picks different upgrades at random, from those that the hero can still raise.
---@param hero Entity
---@param count integer
---@return string[] ids Fewer than `count`, if too few are left.
function upgrades.deal(hero, count)
  local deck = {}
  for id, def in pairs(defs.upgrades) do
    if upgrades.level(hero, id) < #def.levels then
      table.insert(deck, id)
    end
  end
  local hand = {}
  while #hand < count and #deck > 0 do
    table.insert(hand, table.remove(deck, math.random(#deck)))
  end
  return hand
end

---Gives the hero an upgrade, or its next level.
---@param hero Entity
---@param id string
function upgrades.grant(hero, id)
  local owned = find(hero, id)
  if not owned then
    owned = { id = id, level = 0, reload = 0 }
    table.insert(hero.upgrades, owned)
  end
  owned.level = owned.level + 1

  local def = defs.upgrades[id]
  if def.boosts then
    local usual = defs.heroes[hero.def][def.boosts]
    hero[def.boosts] = usual * (1 + def.levels[owned.level].bonus / 100)
  end
end

---Fires each weapon that has reloaded.
---@param hero Entity
---@param dt number
function upgrades.fire_weapons(hero, dt)
  for _, owned in ipairs(hero.upgrades) do
    local def = defs.upgrades[owned.id]
    if def.script then
      owned.reload = owned.reload - dt * hero.haste
      if owned.reload <= 0 then
        local level = def.levels[owned.level]
        owned.reload = level.cooldown
        def_scripts.call(def, "weapons", "fire", hero, level)
      end
    end
  end
end

return upgrades
