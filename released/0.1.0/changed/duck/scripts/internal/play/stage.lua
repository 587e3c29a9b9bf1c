-- The world of a flight. The camera stays still, and all that `scrolls` is carried past it.

---Pixels a second squared.
local ACCELERATION = 900

---The rules find things by these tags, which a definition keeps even when it lists `tags` of its own.
local TAGS = {
  enemies = { "threat", "enemy" },
  bosses = { "threat", "enemy", "boss" },
  obstacles = { "threat", "obstacle" },
  pickups = { "pickup" },
  power_ups = { "pickup" },
}

local stage = {}

---The player.
---@return Entity
function stage.duck()
  return assert(world.first("player"), "there is no flight in progress")
end

---Plays an animation if the entity's sprite has it, so that a still picture will do for any enemy.
---@param entity Entity
---@param animation string
function stage.animate(entity, animation)
  local sprite = entity.sprite and defs.sprites[entity.sprite]
  if sprite and sprite.animations and sprite.animations[animation] then
    entity.animation = animation
  end
end

---Whether there is a definition to spawn, of any kind.
---@param id string
---@return boolean
function stage.is_defined(id)
  for _, definitions in pairs(defs) do
    -- A sprite or a sound may have the same id, but has no `tags`.
    if definitions[id] and definitions[id].tags then
      return true
    end
  end
  return false
end

---Spawns an entity, and sets it flying and scrolling as its definition says.
---@param id string
---@param fields? table As for `world.spawn`.
---@return Entity
function stage.spawn(id, fields)
  local entity = world.spawn(id, fields)
  local full_id = entity.def
  for kind, tags in pairs(TAGS) do
    for _, tag in ipairs(defs[kind][full_id] and tags or {}) do
      world.set_tag(entity, tag, true)
    end
  end
  if not entity.animation then
    stage.animate(entity, "fly")
  end
  if (entity.scrolls or 0) ~= 0 then
    entity.vx = entity.vx - state.speed * entity.scrolls
    world.set_tag(entity, "scrolling", true)
  end
  return entity
end

---Eases the scrolling towards a speed. At a steady speed the engine does all the moving.
---@param speed number Pixels a second.
---@param dt number
function stage.scroll(speed, dt)
  if speed == state.speed then
    return
  end
  local reached = math.clamp(speed, state.speed - ACCELERATION * dt, state.speed + ACCELERATION * dt)
  for _, entity in ipairs(world.all("scrolling")) do
    entity.vx = entity.vx - (reached - state.speed) * entity.scrolls
  end
  state.speed = reached
end

---Half the height of an entity or a definition, in pixels.
---@param thing table
---@return number
function stage.half_height(thing)
  local size = thing.size or 0
  return (type(size) == "table" and size[2] or size) / 2
end

---The direction from a point to the duck, in degrees.
---@param x number
---@param y number
---@return number
function stage.aim(x, y)
  local duck = stage.duck()
  return math.deg(math.atan2(duck.y - y, duck.x - x))
end

return stage
