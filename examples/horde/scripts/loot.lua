-- What enemies leave behind.

local loot = {}

local MERGE_RADIUS = 8
local FLY_SPEED = 180

---Adds a gem to one that lies beside it, if there is one, so that gems never carpet the ground.
---@param gem Entity
local function merge(gem)
  for _, other in ipairs(world.in_circle(gem.x, gem.y, MERGE_RADIUS, "gem")) do
    if other ~= gem and not other.target then
      other.experience = other.experience + gem.experience
      if other.experience >= 20 then
        other.animation = "large"
      elseif other.experience >= 4 then
        other.animation = "medium"
      end
      world.remove(gem)
      return
    end
  end
end

---@param enemy Entity
function loot.drop(enemy)
  for _, drop in ipairs(enemy.drops or {}) do
    if math.random() < drop.chance then
      local pickup = world.spawn(drop.id, { x = enemy.x, y = enemy.y })
      if world.has_tag(pickup, "gem") then
        merge(pickup)
      end
    end
  end
end

---Sends the pickups within a hero's reach flying to it.
---@param hero Entity
function loot.attract(hero)
  for _, pickup in ipairs(world.in_circle(hero.x, hero.y, hero.reach, "pickup")) do
    pickup.target = hero
    pickup.vx, pickup.vy = FLY_SPEED, 0 -- `seek` keeps this speed, and turns it towards the target.
  end
end

return loot
