-- The duck's abilities. `state.cooldowns` has the seconds left of those that are not ready, by id.

local hooks = require("internal.play.hooks")
local stage = require("internal.play.stage")

local abilities = {}

function abilities.begin()
  state.cooldowns = {}
end

---Uses an ability, if it is ready and the `ability` hook is not cancelled.
---@param id string
---@param duck? Entity
---@return boolean used
function abilities.use(id, duck)
  local ability = defs.abilities[id] or error(("there is no ability %q"):format(id), 2)
  if state.cooldowns[id] or state.hearts == 0 then
    return false
  end
  duck = duck or stage.duck()
  local use =
    hooks.run("ability", { def = id, duck = duck, spawn = ability.spawn, cooldown = ability.cooldown })
  if not use then
    return false
  end
  state.cooldowns[id] = use.cooldown
  if ability.attached then
    world.spawn(use.spawn, { parent = duck })
  else
    local spawned = stage.spawn(use.spawn)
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
  return true
end

---The ids of the abilities that have an action: either the weapons, or the others.
---@param weapon boolean
---@return string[]
function abilities.with_actions(weapon)
  local ids = {}
  for id, ability in pairs(defs.abilities) do
    if ability.action and ability.weapon == weapon then
      table.insert(ids, id)
    end
  end
  return ids
end

---Uses those of some abilities that an action fires.
---@param ids string[]
---@param action string
---@param duck Entity
function abilities.use_pressed(ids, action, duck)
  for _, id in ipairs(ids) do
    if defs.abilities[id].action == action then
      abilities.use(id, duck)
    end
  end
end

---Uses those of some abilities that repeat, while their actions are held.
---@param ids string[]
---@param duck Entity
function abilities.use_held(ids, duck)
  for _, id in ipairs(ids) do
    local ability = defs.abilities[id]
    if ability.repeats and input.held(ability.action) then
      abilities.use(id, duck)
    end
  end
end

---@param dt number
function abilities.cool_down(dt)
  for id, left in pairs(state.cooldowns) do
    local now_left = left - dt * state.boost.recharge
    state.cooldowns[id] = now_left > 0 and now_left or nil
  end
end

return abilities
