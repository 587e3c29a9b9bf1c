-- What the player owns and wears of the `shop_items`. The save keeps ids, so the items of a mod that is absent are
-- passed over, and are there again when it returns.

local achievements = require("achievements")
local catalog = require("internal.catalog")
local wallet = require("wallet")

---The slot of an item that names none.
local OTHER = "other"

local shop = {}

---@param item table
---@return string
local function slot_of(item)
  return item.slot or OTHER
end

---The slot that an item is worn in.
---@param id string As `pack:id`.
---@return string
function shop.slot_of(id)
  return slot_of(catalog.find("shop_items", id))
end

---@param slot string
---@return string? item
local function default_item(slot)
  for id, definition in pairs(defs.shop_slots) do
    if catalog.bare(id) == slot then
      return definition.default
    end
  end
  return nil
end

---The ids of a slot's items, in the order of the store: those for sale, then those to be earned.
---@param slot string
---@return string[]
function shop.items(slot)
  local ids = {}
  for _, earned in ipairs({ false, true }) do
    local group = catalog.list("shop_items", function(item)
      return slot_of(item) == slot and (item.achievement ~= nil) == earned
    end)
    for _, id in ipairs(group) do
      ids[#ids + 1] = id
    end
  end
  return ids
end

---The slots that have items, in order. One with no `shop_slots` definition comes last, named by its id.
---@return { id: string, name: string }[]
function shop.slots()
  local slots, unlisted = {}, {}
  for _, item in pairs(defs.shop_items) do
    unlisted[slot_of(item)] = true
  end
  for _, id in ipairs(catalog.list("shop_slots")) do
    local slot = catalog.bare(id)
    if unlisted[slot] then
      slots[#slots + 1], unlisted[slot] = { id = slot, name = catalog.name("shop_slots", id) }, nil
    end
  end
  for slot in pairs(unlisted) do
    slots[#slots + 1] = { id = slot, name = (slot:gsub("^%l", string.upper)) }
  end
  return slots
end

---Whether an item has been bought, earned, or is its slot's default.
---@param id string As `pack:id`.
---@return boolean
function shop.owns(id)
  local item = catalog.find("shop_items", id)
  return (save.owned ~= nil and save.owned[id] == true)
    or (item.achievement ~= nil and achievements.unlocked(item.achievement))
    or default_item(slot_of(item)) == id
end

---Pays for an item from the wallet, and announces `base:item_bought`.
---@param id string
---@return boolean bought
---@return ("owned"|"locked"|"coins")? why_not
function shop.buy(id)
  local item = catalog.find("shop_items", id)
  if shop.owns(id) then
    return false, "owned"
  elseif item.achievement then
    return false, "locked"
  elseif not wallet.spend(item.price) then
    return false, "coins"
  end
  save.owned = save.owned or {}
  save.owned[id] = true
  emit("item_bought", { id = id, price = item.price })
  return true
end

---What a slot holds.
---@param slot string
---@return string? id
function shop.worn(slot)
  local id = save.worn and save.worn[slot]
  local item = id and defs.shop_items[id]
  return item and slot_of(item) == slot and shop.owns(id) and id or default_item(slot)
end

---@param slot string
---@param id string?
local function put(slot, id)
  save.worn = save.worn or {}
  if save.worn[slot] ~= id then
    save.worn[slot] = id
    emit("item_worn", { slot = slot, id = shop.worn(slot) })
  end
end

---Puts an item that the player owns in its slot, and announces `base:item_worn`.
---@param id string
---@return boolean worn False when the player does not own it.
function shop.wear(id)
  local slot, owned = shop.slot_of(id), shop.owns(id)
  if owned then
    put(slot, id)
  end
  return owned
end

---Empties a slot, or gives it back its default.
---@param slot string
function shop.take_off(slot)
  put(slot, nil)
end

---Whether a slot can be left empty.
---@param slot string
---@return boolean
function shop.is_optional(slot)
  return default_item(slot) == nil
end

---All that is worn, as item ids by slot: plain data for the options of a run.
---@return table<string, string>
function shop.outfit()
  local outfit = {}
  for _, slot in ipairs(shop.slots()) do
    outfit[slot.id] = shop.worn(slot.id)
  end
  return outfit
end

---The ids of items that the player has bought or wears, but that no loaded pack defines.
---@return string[]
function shop.absent()
  local held, ids = {}, {}
  for id in pairs(save.owned or {}) do
    held[id] = true
  end
  for _, id in pairs(save.worn or {}) do
    held[id] = true
  end
  for id in pairs(held) do
    if not defs.shop_items[id] then
      ids[#ids + 1] = id
    end
  end
  return ids
end

return shop
