-- Spawns the duck, and sees that something flies it.

local def_scripts = require("base:def_scripts")
local mode = require("mode")
local outfit = require("outfit")
local pilot_parts = require("internal.play.pilot_parts")

local ducks = {}

---Spawns the mode's duck, with what it wears.
function ducks.spawn()
  local def = mode.current()
  -- A duck with no pilot can still be hurt by a mod.
  local duck = world.spawn("ducks/" .. (def and def.duck or "duck:player"), { safe_until = 0 })
  world.set_tag(duck, "player", true)
  for _, id in ipairs(outfit.attached(run.options().outfit)) do
    world.spawn(id, { parent = duck })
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
