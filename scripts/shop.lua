-- What the player owns and wears of the `shop_items`. The save keeps ids, so the items of a mod that is absent are
-- passed over, and are there again when it returns.

local achievements = require("achievements")
local catalog = require("internal.catalog")
local check = require("internal.check")
local lists = require("internal.lists")
local saved = require("internal.saved")
local text = require("internal.text")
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

---Each slot's items, in the order of the store. Games ask about slots in every frame, so this is worked out once.
---@type table<string, string[]>
local ITEMS = {}
for _, earned in ipairs({ false, true }) do
  for _, id in ipairs(catalog.list("shop_items")) do
    local item = defs.shop_items[id]
    if (item.achievement ~= nil) == earned then
      ITEMS[slot_of(item)] = ITEMS[slot_of(item)] or {}
      table.insert(ITEMS[slot_of(item)], id)
    end
  end
end

---The definition of each slot that has one.
---@type table<string, table>
local DEFINITIONS = {}
for id, definition in pairs(defs.shop_slots) do
  DEFINITIONS[catalog.bare(id)] = DEFINITIONS[catalog.bare(id)] or definition
end

---@return { id: string, name: string }[]
local function list_slots()
  local slots, is_listed = {}, {}
  for _, id in ipairs(catalog.list("shop_slots")) do
    local slot = catalog.bare(id)
    if ITEMS[slot] and not is_listed[slot] then
      is_listed[slot] = true
      slots[#slots + 1] = { id = slot, name = catalog.name("shop_slots", id) }
    end
  end
  for slot in pairs(ITEMS) do
    if not is_listed[slot] then
      slots[#slots + 1] = { id = slot, name = (text.shown(slot):gsub("^%l", string.upper)) }
    end
  end
  return slots
end

local SLOTS = list_slots()

---@param slot string
---@return string? item
local function default_item(slot)
  return DEFINITIONS[slot] and DEFINITIONS[slot].default
end

---The ids of a slot's items, in the order of the store: those for sale, then those to be earned.
---@param slot string
---@return string[]
function shop.items(slot)
  local ids = ITEMS[check.type(slot, "string", "slot")] or {}
  return lists.slice(ids, 1, #ids)
end

---The slots that have items, in order. One with no `shop_slots` definition comes last, named by its id.
---@return { id: string, name: string }[]
function shop.slots()
  local slots = {}
  for index, slot in ipairs(SLOTS) do
    slots[index] = { id = slot.id, name = slot.name }
  end
  return slots
end

---Whether an item has been bought, earned, or is its slot's default.
---@param id string As `pack:id`.
---@return boolean
function shop.owns(id)
  local item = catalog.find("shop_items", id)
  return saved.read(save, "owned")[id] == true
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
  saved.write(save, "owned")[id] = true
  emit("item_bought", { id = id, price = item.price })
  return true
end

---What a slot holds.
---@param slot string
---@return string? id
function shop.worn(slot)
  local id = saved.read(save, "worn")[check.type(slot, "string", "slot")]
  local item = type(id) == "string" and defs.shop_items[id]
  return item and slot_of(item) == slot and shop.owns(id) and id or default_item(slot)
end

---@param slot string
---@param id string?
local function put(slot, id)
  local worn = saved.write(save, "worn")
  if worn[slot] ~= id then
    worn[slot] = id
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
  put(check.type(slot, "string", "slot"), nil)
end

---Whether a slot can be left empty.
---@param slot string
---@return boolean
function shop.is_optional(slot)
  return default_item(check.type(slot, "string", "slot")) == nil
end

---All that is worn, as item ids by slot: plain data for the options of a run.
---@return table<string, string>
function shop.outfit()
  local outfit = {}
  for _, slot in ipairs(SLOTS) do
    outfit[slot.id] = shop.worn(slot.id)
  end
  return outfit
end

---The ids of items that the player has bought or wears, but that no loaded pack defines.
---@return string[]
function shop.absent()
  local held, ids = {}, {}
  for id in pairs(saved.read(save, "owned")) do
    held[id] = true
  end
  for _, id in pairs(saved.read(save, "worn")) do
    if type(id) == "string" then
      held[id] = true
    end
  end
  for id in pairs(held) do
    if type(id) == "string" and not defs.shop_items[id] then
      ids[#ids + 1] = id
    end
  end
  return ids
end

return shop
