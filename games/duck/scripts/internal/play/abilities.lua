-- The ducks' abilities. `state.cooldowns` has the seconds left of the first duck's that are not ready, by id, and
-- `state.second_cooldowns` those of the second.

local hooks = require("internal.play.hooks")
local loadout = require("internal.play.loadout")
local stage = require("internal.play.stage")

local abilities = {}

function abilities.begin()
  state.cooldowns, state.second_cooldowns = {}, {}
end

---@param player integer
---@return table<string, number>
function abilities.cooldowns(player)
  return player == 2 and state.second_cooldowns or state.cooldowns
end

---@param id string
---@param duck Entity
---@param direction? number
local function launch(id, duck, direction)
  local spawned = stage.spawn(id, { direction = direction })
  world.teleport(spawned, duck.x + spawned.x, duck.y + spawned.y)
end

---Uses an ability, if it is ready and the `ability` hook is not cancelled.
---@param id string
---@param duck? Entity The first player's by default.
---@return boolean used
function abilities.use(id, duck)
  local ability = defs.abilities[id] or error(("there is no ability %q"):format(id), 2)
  duck = duck or stage.duck()
  local cooldowns = abilities.cooldowns(duck.player)
  if cooldowns[id] or state.hearts == 0 then
    return false
  end
  local upgraded = loadout.ability(id)
  local use =
    hooks.run("ability", { def = id, duck = duck, spawn = upgraded.spawn, cooldown = upgraded.cooldown })
  if not use then
    return false
  end
  cooldowns[id] = use.cooldown
  if ability.attached then
    world.spawn(use.spawn, { parent = duck })
  elseif upgraded.directions then
    for _, direction in ipairs(upgraded.directions) do
      launch(use.spawn, duck, direction)
    end
  else
    launch(use.spawn, duck)
  end
  duck.ability_time = scene.time()
  if ability.quacks then
    duck.quack_time = scene.time()
  end
  if upgraded.sound then
    sound.play(upgraded.sound)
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
    if ability.repeats and input.held(ability.action, duck.player) then
      abilities.use(id, duck)
    end
  end
end

---@param dt number
function abilities.cool_down(dt)
  for _, cooldowns in ipairs({ state.cooldowns, state.second_cooldowns }) do
    for id, left in pairs(cooldowns) do
      local now_left = left - dt * state.boost.recharge
      cooldowns[id] = now_left > 0 and now_left or nil
    end
  end
end

return abilities
