-- The duck's abilities. `state.cooldowns` has the seconds left of those that are not ready, by id.

local stage = require("internal.play.stage")

local abilities = {}

function abilities.begin()
  state.cooldowns = {}
end

---Uses an ability, if it is ready.
---@param id string
function abilities.use(id)
  if state.cooldowns[id] or state.hearts == 0 then
    return
  end
  local ability, duck = defs.abilities[id], stage.duck()
  state.cooldowns[id] = ability.cooldown
  if ability.attached then
    world.spawn(ability.spawn, { parent = duck })
  else
    local spawned = stage.spawn(ability.spawn)
    world.teleport(spawned, duck.x + spawned.x, duck.y + spawned.y)
  end
  duck.ability_time = scene.time()
  if ability.quacks then
    duck.quack_time = scene.time()
  end
  if ability.sound then
    sound.play(ability.sound)
  end
  emit("ability_used", { def = id })
end

---@param dt number
function abilities.tick(dt)
  for id, left in pairs(state.cooldowns) do
    local now_left = left - dt * state.boost.recharge
    state.cooldowns[id] = now_left > 0 and now_left or nil
    local ability = now_left <= 0 and defs.abilities[id]
    if ability and ability.repeats and ability.action and input.held(ability.action) then
      abilities.use(id)
    end
  end
end

return abilities
