-- A plain flappy player. Ten times a second it picks the safest height, flaps if it is below that, and shoots what is
-- level with it.

local bot = {}

local LOOK_AHEAD = 420 -- pixels
local ROOM = 85 -- pixels that it likes to keep from a threat

local function half_height(definition)
  local collider = definition.collider or {}
  local size = collider.radius and 2 * collider.radius or collider.size or definition.size or 0
  return (type(size) == "table" and size[2] or size) / 2
end

---The half height of each threat, and whether it can be shot, by id.
local function learn(defs)
  local known = {}
  for _, kind in ipairs({ "enemies", "bosses", "obstacles", "shots" }) do
    for id, definition in pairs(defs[kind]) do
      if definition.tags[1] == "threat" then
        known[id] = { reach = half_height(definition), is_enemy = definition.health ~= nil }
      end
    end
  end
  return known
end

---@return number height
---@return boolean has_target
local function plan(duck, entities, known)
  local best, least, has_target = duck.y, math.huge, false
  for height = 80, 580, 25 do
    local cost = math.abs(height - duck.y) + math.abs(height - 325) / 2
    for _, entity in ipairs(entities) do
      local threat, ahead = known[entity.def], entity.x - duck.x
      if threat and ahead > -110 and ahead < LOOK_AHEAD then
        cost = cost + 12 * math.max(0, threat.reach + ROOM - math.abs(entity.y - height))
      end
      if threat and threat.is_enemy and ahead > 0 and math.abs(entity.y - duck.y) < threat.reach + 30 then
        has_target = true
      end
    end
    if cost < least then
      best, least = height, cost
    end
  end
  return best, has_target
end

---Flies until the duck falls or `done(state)` holds, and gives Duck's `state`.
function bot.fly(game, done)
  local known, last_y = learn(game.defs()), 0
  while true do
    local look, duck = game.look(), nil
    if look.state.duck.hearts == 0 or done(look.state.duck) then
      return look.state.duck
    end
    for _, entity in ipairs(look.entities) do
      duck = entity.def == "duck:player" and entity or duck
    end
    local height, has_target = plan(duck, look.entities, known)
    if duck.y + math.max(0, duck.y - last_y) > height + 40 then
      game.tap("w")
    end
    if has_target then
      game.tap("space")
    end
    last_y = duck.y
    game.wait(0.1)
  end
end

return bot
