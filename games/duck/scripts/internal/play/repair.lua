-- A reload may take definitions away in the middle of a flight, as when a mod is switched off. This clears out all
-- that names one, so that the rest of the game can trust `state` and the world.

local ducks = require("internal.play.ducks")
local journey = require("internal.play.journey")
local powers = require("internal.play.powers")
local stage = require("internal.play.stage")
local strikes = require("internal.play.strikes")

local repair = {}

---@param by_id table<string, any>
---@param kind string
local function forget_gone(by_id, kind)
  for id in pairs(by_id) do
    if not defs[kind][id] then
      by_id[id] = nil
    end
  end
end

---Whether an entity has lost its definition, its picture, or the shot that it marks the place of.
---@param entity Entity
---@return boolean
local function is_orphan(entity)
  -- Every definition has `tags`, if only an empty list.
  return not entity.tags
    or (entity.sprite ~= nil and not defs.sprites[entity.sprite])
    or (world.has_tag(entity, "mark") and entity.shot ~= nil and not stage.is_defined(entity.shot))
end

---An orphan's behaviours and timers go with it, so this undoes what a dash or an attack has done to its parent.
---@param orphan Entity
local function remove(orphan)
  local parent = orphan.parent
  if parent and parent.attack == orphan then
    parent.charging = nil
    strikes.release(orphan)
    strikes.finish(orphan)
  elseif parent then
    parent.dash = nil
  end
  world.remove(orphan)
end

---@return { boss: boolean, scenery: boolean } lost
local function remove_orphans()
  local had_boss, lost_scenery = world.first("boss") ~= nil, false
  for _, entity in ipairs(world.all()) do
    if entity.alive and is_orphan(entity) then
      lost_scenery = lost_scenery or world.has_tag(entity, "scenery")
      remove(entity)
    end
  end
  return { boss = had_boss and not world.first("boss"), scenery = lost_scenery }
end

---Changes nothing if nothing has gone.
function repair.flight()
  if not state.level_id then
    return
  end
  forget_gone(state.cooldowns, "abilities")
  forget_gone(state.second_cooldowns, "abilities")
  forget_gone(state.upgrades, "upgrades")
  forget_gone(state.stored, "power_ups")
  forget_gone(state.active, "power_ups")
  powers.add_up()
  local lost_level = not defs.levels[state.level_id]
  if lost_level then
    journey.find_level(state.level)
  end
  -- `state` outlasts a flight, but its world does not.
  if scene.name() ~= "duck:play" then
    return
  end

  local lost = remove_orphans()
  -- A mod's mode may have had a duck of its own.
  ducks.spawn_missing()
  for _, duck in ipairs(world.all("player")) do
    ducks.forget_spare_pilot(duck)
  end
  if lost_level or lost.scenery then
    journey.replace_scenery()
  end
  if state.hearts == 0 then
    return
  elseif lost.boss and state.phase == "boss" then
    journey.reach_end()
  end
  if lost_level or (state.music and not defs.music[state.music]) then
    journey.play_music()
  end
end

return repair
