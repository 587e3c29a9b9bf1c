-- Spawns the ducks, and sees that something flies them.

local def_scripts = require("base:def_scripts")
local loadout = require("internal.play.loadout")
local mode = require("mode")
local outfit = require("outfit")
local pilot_parts = require("internal.play.pilot_parts")
local second_player = require("internal.second_player")
local stage = require("internal.play.stage")

local ducks = {}

---Spawns the mode's duck for a player, with what it wears and carries.
---@param player integer
---@return Entity
function ducks.spawn(player)
  local def = mode.current()
  local worn = run.options().outfit
  if player == 2 then
    worn = second_player.outfit(worn)
  end
  -- A duck with no pilot can still be hurt by a mod.
  local fields = { safe_until = 0, player = player, outfit = worn }
  local duck = world.spawn("ducks/" .. (def and def.duck or "duck:player"), fields)
  world.set_tag(duck, "player", true)
  if player == 2 then
    local offset = defs.rules.main.pair.offset
    world.teleport(duck, duck.x + offset[1], duck.y + offset[2])
  end
  for _, id in ipairs(outfit.attached(worn)) do
    world.spawn(id, { parent = duck })
  end
  for _, upgrade in ipairs(loadout.all()) do
    if upgrade.entity then
      local child = world.spawn(upgrade.entity, { parent = duck })
      world.set_tag(child, "guard", defs.guards[child.def] ~= nil)
    end
  end
  return duck
end

---Spawns a duck for each player who is in and has none.
function ducks.spawn_missing()
  for player = 1, state.has_second and 2 or 1 do
    if not stage.duck_of(player) then
      ducks.spawn(player)
    end
  end
end

---Gives Duck's pilot to a duck that was flown by a mod's behaviour, once that mod has been switched off.
---@param duck Entity
function ducks.replace_lost_pilot(duck)
  local def = not pilot_parts.has_pilot(duck) and defs.ducks[duck.def]
  if not def or not def.behaviours then
    return
  end
  local working = {}
  for _, id in ipairs(def.behaviours) do
    if def_scripts.find(id, "behaviours") then
      table.insert(working, id)
    end
  end
  if #working < #def.behaviours then
    world.set(duck, { behaviours = { "duck:pilot", unpack(working) } })
    duck.has_spare_pilot = true
  end
end

---Undoes that after a reload, which may have mended the mod.
---@param duck Entity
function ducks.forget_spare_pilot(duck)
  if duck.has_spare_pilot then
    world.reset(duck, "behaviours")
    duck.has_spare_pilot = nil
  end
end

return ducks
