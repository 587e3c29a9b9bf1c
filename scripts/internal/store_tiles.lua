-- One item on the store's shelf: its picture, its name, and its price or what stands in for that.

local catalog = require("internal.catalog")
local format = require("format")
local shop = require("shop")
local wallet = require("wallet")

local HEIGHT, PICTURE_HEIGHT = 188, 112

local tiles = {}

---@param item table
---@return ui.Widget
local function plain_picture(item)
  if item.sprite then
    return ui.image({ sprite = item.sprite, color = item.color, width = "100%", height = "100%" })
  end
  return ui.stack({ width = 72, height = 72, radius = 36, background = item.color })
end

---@param id string
---@return string text
---@return string tone
---@return string? icon
local function status(id)
  local item = defs.shop_items[id]
  if shop.worn(shop.slot_of(id)) == id then
    return tr("item_worn"), "success"
  elseif shop.owns(id) then
    return tr("item_owned"), "muted"
  elseif item.achievement then
    return catalog.name("achievements", item.achievement), "muted", "icon_lock"
  end
  local price = item.price > 0 and format.number(item.price) or tr("item_free")
  return price, item.price > wallet.coins() and "muted" or "normal", "icon_coin"
end

---@param id string
---@param picture ui.Widget?
---@param choose fun(id: string)
---@param point fun(id: string, over: boolean)
---@return ui.Widget
function tiles.button(id, picture, choose, point)
  local text, tone, icon = status(id)
  return ui.button({
    id = id,
    height = HEIGHT,
    padding = 8,
    selected = shop.worn(shop.slot_of(id)) == id,
    silent = true,
    value = id,
    on_click = choose,
    on_hover = function(over)
      point(id, over)
    end,
    ui.column({
      width = "100%",
      gap = 2,
      ui.stack({
        height = PICTURE_HEIGHT,
        align = "center",
        justify = "center",
        picture or plain_picture(defs.shop_items[id]),
      }),
      ui.label({ text = catalog.name("shop_items", id), size = 19, weight = 700, align = "center" }),
      ui.row({
        gap = 5,
        justify = "center",
        icon ~= nil and ui.image({ sprite = icon, width = 20, height = 20 }),
        ui.label({ id = id .. "/status", text = text, size = 16, weight = 700, tone = tone }),
      }),
    }),
  })
end

return tiles
