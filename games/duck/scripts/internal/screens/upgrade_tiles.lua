-- One upgrade on the Upgrades screen: its picture, its name, and its price or what stands in for that.

local format = require("base:format")
local upgrades = require("upgrades")
local wallet = require("base:wallet")

local tiles = {}

---@param id string
---@return boolean
function tiles.is_carried(id)
  for _, carried in ipairs(upgrades.carried(defs.upgrades[id].slot)) do
    if carried == id then
      return true
    end
  end
  return false
end

---@class UpgradeTile
---@field id string
---@field name string
---@field sprite string
---@field status string
---@field tone "normal"|"muted"|"success"
---@field icon? string Before the status.
---@field is_locked? boolean

---@param id string
---@return UpgradeTile
function tiles.of_upgrade(id)
  local upgrade = defs.upgrades[id]
  local tile = { id = id, name = upgrade.name, sprite = upgrade.sprite, status = tr("owned"), tone = "muted" }
  if tiles.is_carried(id) then
    tile.status, tile.tone = tr("carried"), "success"
  elseif upgrades.owns(id) then
    return tile
  elseif not upgrades.is_unlocked(id) then
    tile.status, tile.icon = tr(defs.ranks[upgrade.rank].name), "base:icon_lock"
    tile.is_locked = true
  else
    tile.status, tile.icon = format.number(upgrade.price), "base:icon_coin"
    tile.tone = upgrade.price > wallet.coins() and "muted" or "normal"
  end
  return tile
end

---The weapon that the duck has when it carries no other.
---@param id string
---@return UpgradeTile
function tiles.of_plain_weapon(id)
  local is_carried = #upgrades.carried("weapon") == 0
  return {
    id = id,
    name = tr("plain_egg"),
    sprite = "upgrade_shot",
    status = tr(is_carried and "carried" or "owned"),
    tone = is_carried and "success" or "muted",
  }
end

---@param tile UpgradeTile
---@param choose fun(id: string)
---@param point fun(id: string)
---@return ui.Widget
function tiles.button(tile, choose, point)
  return ui.button({
    id = tile.id,
    height = 128,
    padding = 6,
    selected = tile.tone == "success",
    silent = true,
    value = tile.id,
    on_click = choose,
    on_hover = function(over)
      if over then
        point(tile.id)
      end
    end,
    ui.column({
      width = "100%",
      gap = 0,
      ui.image({ sprite = tile.sprite, height = 66, alpha = tile.is_locked and 0.4 or 1 }),
      ui.label({ text = tile.name, size = 18, weight = 800, align = "center" }),
      ui.row({
        gap = 4,
        justify = "center",
        tile.icon ~= nil and ui.image({ sprite = tile.icon, width = 18, height = 18 }),
        ui.label({ id = tile.id .. ".status", text = tile.status, tone = tile.tone, size = 15, weight = 700 }),
      }),
    }),
  })
end

return tiles
