-- The world of a flight. The camera stays still, and all that `scrolls` is carried past it.

local hooks = require("internal.play.hooks")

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

---The first player's duck.
---@return Entity
function stage.duck()
  return assert(world.first("player"), "there is no flight in progress")
end

---@param player integer
---@return Entity? duck Nil while that player is not in.
function stage.duck_of(player)
  for _, duck in ipairs(world.all("player")) do
    if duck.player == player then
      return duck
    end
  end
  return nil
end

---The duck that something at a point goes for.
---@param x number
---@param y number
---@return Entity
function stage.nearest_duck(x, y)
  return state.has_second and world.nearest(x, y, "player") or stage.duck()
end

---The latest time that any duck has in a field, such as `hurt_time`.
---@param field string
---@return number?
function stage.latest(field)
  local latest = nil
  for _, duck in ipairs(world.all("player")) do
    if duck[field] and duck[field] > (latest or -math.huge) then
      latest = duck[field]
    end
  end
  return latest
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

---Spawns an entity as `spawn` does, once the `spawn` hook has had its say.
---@param id string
---@param x number
---@param y number
---@param cause string What brings it. Duck's own causes are "level", "boss", "attack" and "loot".
---@param fields? table Its other starting fields.
---@return Entity? entity Nil when the hook was cancelled.
function stage.try_spawn(id, x, y, cause, fields)
  local plan = hooks.run("spawn", { def = id, x = x, y = y, cause = cause, fields = fields or {} })
  if not plan then
    return nil
  end
  plan.fields.x, plan.fields.y = plan.x, plan.y
  return stage.spawn(plan.def, plan.fields)
end

---The nearest speed that stays within two bounds for this tick.
---@param position number
---@param speed number
---@param low number
---@param high number
---@param dt number
---@return number
function stage.speed_within(position, speed, low, high, dt)
  return math.clamp(speed, (low - position) / dt, (high - position) / dt)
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

---The direction from a point to a duck, in degrees.
---@param x number
---@param y number
---@param duck? Entity The nearest by default.
---@return number
function stage.aim(x, y, duck)
  duck = duck or stage.nearest_duck(x, y)
  return math.deg(math.atan2(duck.y - y, duck.x - x))
end

return stage
