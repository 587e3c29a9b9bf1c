-- The store screen: tabs of items to try on, buy and wear. A game shows it from a scene of its own, so that the
-- backdrop and the preview are the game's.

local catalog = require("internal.catalog")
local check = require("internal.check")
local format = require("format")
local pages = require("internal.pages")
local shop = require("shop")
local tabs = require("internal.store_tabs")
local text = require("internal.text")
local tiles = require("internal.store_tiles")
local wallet = require("wallet")

local LEAST_COLUMNS, MOST_COLUMNS = 2, 4
local MARGIN, GAP = 28, 20
---The preview's share of the width.
local PREVIEW_PERCENT = 35

local store = {}

---@return { slot: string?, page: integer?, pointed: string?, refused: string? }
local function view()
  return state.store or {}
end

---Goes back to the first tab, with nothing tried on. Call it from the scene's `enter`.
function store.reset()
  state.store = nil
end

---The item under the pointer or the focus.
---@return string? id
function store.pointed()
  local id = view().pointed
  return id and defs.shop_items[id] and id
end

---What is worn, with the item under the pointer or the focus tried on.
---@return table<string, string> outfit Item ids by slot.
function store.preview()
  local outfit, id = shop.outfit(), store.pointed()
  if id then
    outfit[shop.slot_of(id)] = id
  end
  return outfit
end

---@param slot string
local function open_tab(slot)
  state.store = { slot = slot }
end

---@param page integer
local function turn_page(page)
  state.store = { slot = view().slot, page = page }
end

---@param id string
---@param over boolean
local function point(id, over)
  state.store = view()
  if over or state.store.pointed == id then
    state.store.pointed, state.store.refused = over and id or nil, nil
  end
end

---Buys and wears an item, wears one that is owned, or takes off one that is worn.
---@param id string
local function choose(id)
  local slot = shop.slot_of(id)
  point(id, true)
  if shop.worn(slot) == id and shop.is_optional(slot) then
    shop.take_off(slot)
    sound.play("back")
  elseif shop.wear(id) then
    sound.play("toggle")
  elseif shop.buy(id) then
    shop.wear(id)
    sound.play("purchase")
  else
    state.store.refused = id
    sound.play("denied")
  end
end

---@return ui.Widget
local function purse()
  return ui.panel({
    style = "inset",
    padding = { 0, 18, 0, 12 },
    radius = 22,
    ui.row({
      height = 44,
      gap = 8,
      ui.image({ sprite = "icon_coin", width = 28, height = 28 }),
      ui.label({ id = "wallet", text = format.number(wallet.coins()), weight = 800 }),
    }),
  })
end

---@param id string
---@return string
local function advice(id)
  local item, slot = defs.shop_items[id], shop.slot_of(id)
  if shop.worn(slot) == id then
    return tr(shop.is_optional(slot) and "about_removable" or "about_worn")
  elseif shop.owns(id) then
    return tr("about_owned")
  elseif item.achievement then
    local feat = defs.achievements[item.achievement]
    return tr("about_locked", { achievement = feat.name, description = feat.description or "" })
  end
  local missing = item.price - wallet.coins()
  local count = missing > 0 and missing or item.price
  return tr(missing > 0 and "about_missing" or "about_buy", { count = count, coins = format.number(count) })
end

---@return ui.Widget
local function details()
  local id, absent = store.pointed(), #shop.absent()
  local title, description, line = tr("store_hint"), nil, absent > 0 and tr("items_away", { count = absent })
  if id then
    title, description, line = catalog.name("shop_items", id), defs.shop_items[id].description, advice(id)
  elseif absent > 0 then
    title = tr("items_away_title")
  end
  return ui.panel({
    min_height = 164,
    padding = { 14, 22 },
    gap = 4,
    justify = "center",
    ui.label({ id = "item_name", text = title, size = 26, weight = 800, align = "center", wrap = true }),
    description ~= nil
      and ui.label({ text = text.shown(description), style = "caption", align = "center", wrap = true }),
    line and ui.label({
      id = "advice",
      text = text.shown(line),
      size = 19,
      weight = 700,
      tone = id and view().refused == id and "danger" or "normal",
      align = "center",
      wrap = true,
    }),
  })
end

---The width of the shelves' panel. In a small game, widgets are laid out on a screen of at least 1280 by 720.
---@return number
local function panel_width()
  local width, height = system.size()
  local shrinking = math.min(1, math.max(width, height) / 1280, math.min(width, height) / 720)
  return (width / shrinking - 2 * MARGIN) * (1 - PREVIEW_PERCENT / 100) - GAP
end

---@param picture (fun(id: string): ui.Widget?)?
---@return ui.Widget[]
local function shelves(picture)
  local slots, open = tabs.slots(), nil
  for index, slot in ipairs(slots) do
    open = (index == 1 or slot.id == view().slot) and slot.id or open
  end
  if not open then
    return { ui.label({ text = tr("store_empty"), tone = "muted" }), ui.spacer() }
  end
  -- A few items spread out over two rows, rather than leave half the shelf bare.
  local items, page_buttons = pages.cut(shop.items(open), view().page, turn_page)
  local grid = { columns = math.clamp(math.ceil(#items / 2), LEAST_COLUMNS, MOST_COLUMNS), gap = 12 }
  for index, id in ipairs(items) do
    grid[index] = tiles.button(id, picture and picture(id), choose, point)
  end
  return {
    tabs.widget(slots, open, panel_width(), open_tab),
    ui.scroll({ id = "shelf_" .. text.shown(open), grow = 1, height = 0, ui.grid(grid) }),
    page_buttons or nil,
  }
end

---@class StoreProps
---@field title? string
---@field preview? ui.Widget Fills the room beside the shelves. Left empty, the scene shows through there.
---@field picture? fun(id: string): ui.Widget? An item's picture, in place of its `sprite` or `color`.
---@field buttons? (ui.Widget|ui.Widget[])[] A row along the bottom.
---@field on_cancel? fun()

---The whole screen, for a scene's `screen` to return.
---@param props StoreProps
---@return ui.Widget
function store.screen(props)
  check.type(props, "table", "props")
  if props.picture then
    check.type(props.picture, "function", "picture")
  end
  local title = check.words(props.title or tr("store"), "title")
  local footer = { gap = 12 }
  for index, button in ipairs(check.type(props.buttons or {}, "table", "buttons")) do
    footer[index] = button
  end
  return ui.row({
    width = "100%",
    height = "100%",
    padding = MARGIN,
    gap = GAP,
    align = "stretch",
    on_cancel = props.on_cancel,
    -- A game may draw its preview behind the gap on the left.
    mirror = false,
    ui.column({
      mirror = true,
      width = PREVIEW_PERCENT .. "%",
      gap = GAP,
      ui.stack({ grow = 1, props.preview or false }),
      details(),
    }),
    ui.panel({
      mirror = true,
      grow = 1,
      width = 0,
      ui.row({ ui.label({ text = title, style = "title", grow = 1 }), purse() }),
      shelves(props.picture),
      ui.row(footer),
    }),
  })
end

return store
