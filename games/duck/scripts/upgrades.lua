-- The upgrades that the player owns and has chosen to carry. Ids are full ones. This reads the save, so a flight's
-- rules must ask `flight.has_upgrade` instead.

local ranks = require("ranks")
local saved = require("internal.saved")
local wallet = require("base:wallet")

local upgrades = {}

---@param id string
---@return integer
local function stars_needed(id)
  local rank = defs.upgrades[id].rank
  return rank and defs.ranks[rank].stars or 0
end

---The ids of a slot's upgrades, in the order in which they unlock.
---@param slot "weapon"|"gadget"
---@return string[]
function upgrades.list(slot)
  local ids = {}
  for id, upgrade in pairs(defs.upgrades) do
    if upgrade.slot == slot then
      table.insert(ids, id)
    end
  end
  table.sort(ids, function(a, b)
    local first, second = stars_needed(a), stars_needed(b)
    return first < second or first == second and a < b
  end)
  return ids
end

---@param id string
---@return boolean
function upgrades.owns(id)
  return saved.get("upgrades_owned", id, "boolean") == true
end

---@param id string
---@return boolean
function upgrades.is_unlocked(id)
  return stars_needed(id) <= ranks.stars()
end

---@param id string
---@return boolean
local function can_buy(id)
  return defs.upgrades[id].price <= wallet.coins() and not upgrades.owns(id) and upgrades.is_unlocked(id)
end

---Whether the player has the rank and the coins for some upgrade that they do not own.
---@return boolean
function upgrades.any_to_buy()
  for id in pairs(defs.upgrades) do
    if can_buy(id) then
      return true
    end
  end
  return false
end

---Pays for an upgrade, and announces `upgrade_bought`.
---@param id string
---@return boolean bought False if it is owned already, is locked, or costs too much.
function upgrades.buy(id)
  if not can_buy(id) then
    return false
  end
  wallet.spend(defs.upgrades[id].price)
  saved.write("upgrades_owned", id, true)
  emit("upgrade_bought", { def = id })
  return true
end

---How many upgrades a slot holds.
---@param slot "weapon"|"gadget"
---@return integer
function upgrades.room(slot)
  return slot == "weapon" and 1 or ranks.gadgets()
end

---The ids of the upgrades in a slot, the latest chosen first.
---@param slot "weapon"|"gadget"
---@return string[]
function upgrades.carried(slot)
  local turns, ids = saved.read("upgrades_carried", "number"), {}
  for id in pairs(turns) do
    if defs.upgrades[id] and defs.upgrades[id].slot == slot and upgrades.owns(id) then
      table.insert(ids, id)
    end
  end
  table.sort(ids, function(a, b)
    return turns[a] > turns[b] or turns[a] == turns[b] and a < b
  end)
  return { unpack(ids, 1, math.min(#ids, upgrades.room(slot))) }
end

---@param id string
function upgrades.put_away(id)
  saved.write("upgrades_carried", id, nil)
end

---Carries an upgrade that is owned. In a full slot it takes the place of the one that was chosen first.
---@param id string
function upgrades.carry(id)
  if not upgrades.owns(id) then
    return
  end
  upgrades.put_away(id)
  local slot = defs.upgrades[id].slot
  local displaced = upgrades.carried(slot)[upgrades.room(slot)]
  if displaced then
    upgrades.put_away(displaced)
  end
  local latest = 0
  for _, turn in pairs(saved.read("upgrades_carried", "number")) do
    latest = math.max(latest, turn)
  end
  saved.write("upgrades_carried", id, latest + 1)
end

---What is carried, as a run's options: `weapon`, `gadget_1`, `gadget_2` and so on.
---@return table<string, string>
function upgrades.options()
  local options = { weapon = upgrades.carried("weapon")[1] }
  for index, id in ipairs(upgrades.carried("gadget")) do
    options["gadget_" .. index] = id
  end
  return options
end

return upgrades
