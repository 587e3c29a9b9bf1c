-- The upgrades of this flight. `state.upgrades` holds their ids, each with the value true.

local mode = require("mode")
local upgrades = require("upgrades")

local random_choice = random.stream("upgrades")

local loadout = {}

---A weapon and a gadget that depend only on the run's seed.
---@return table<string, string?>
local function draw_lots()
  local function one(slot)
    local ids = upgrades.list(slot)
    return #ids > 0 and ids[random_choice(#ids)] or nil
  end
  return { weapon = one("weapon"), gadget_1 = one("gadget") }
end

function loadout.begin()
  local chosen = mode.current().upgrades == "random" and draw_lots() or run.options()
  state.upgrades = {}
  for option, id in pairs(chosen) do
    if option == "weapon" or tostring(option):find("^gadget_%d+$") then
      if not defs.upgrades[id] then
        error(("there is no upgrade %q; write its id in full"):format(tostring(id)))
      end
      state.upgrades[id] = true
    end
  end
end

---@param id string
---@return boolean
function loadout.has(id)
  return state.upgrades[id] == true
end

---The definitions of the flight's upgrades.
---@return table[]
function loadout.all()
  local found = {}
  for id in pairs(state.upgrades) do
    table.insert(found, defs.upgrades[id])
  end
  return found
end

---@param upgrade table
---@param ability_id string
---@return boolean
local function changes(upgrade, ability_id)
  for _, id in ipairs(upgrade.abilities) do
    if id == ability_id then
      return true
    end
  end
  return false
end

---@class UpgradedAbility
---@field spawn string
---@field cooldown number
---@field sprite string
---@field sound? string
---@field directions? number[]

---An ability as the flight's upgrades leave it.
---@param id string A full id.
---@return UpgradedAbility
function loadout.ability(id)
  local plain = defs.abilities[id]
  local ability =
    { spawn = plain.spawn, cooldown = plain.cooldown, sprite = plain.sprite, sound = plain.sound }
  for _, upgrade in ipairs(loadout.all()) do
    if changes(upgrade, id) then
      ability.spawn = upgrade.spawn or ability.spawn
      ability.cooldown = ability.cooldown * upgrade.cooldown
      ability.sound = upgrade.sound or ability.sound
      ability.directions = upgrade.directions or ability.directions
      if upgrade.spawn or upgrade.directions then
        ability.sprite = upgrade.sprite
      end
    end
  end
  return ability
end

return loadout
