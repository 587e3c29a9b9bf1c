-- Upgrades: buy them, and choose which to carry. The scene's data has the id of the one that is `pointed` at.

local flow = require("internal.screens.flow")
local format = require("base:format")
local menus = require("internal.screens.menus")
local parts = require("internal.screens.parts")
local shop = require("base:shop")
local stage = require("internal.screens.stage")
local tiles = require("internal.screens.upgrade_tiles")
local upgrades = require("upgrades")
local wallet = require("base:wallet")

local PLAIN_WEAPON = "plain_weapon"

---@type Scene
local screen = { input = flow.input }

---@param id string
local function point(id)
  scene.data().pointed = id
end

---@param id string
local function choose(id)
  point(id)
  if id == PLAIN_WEAPON then
    for _, weapon in ipairs(upgrades.list("weapon")) do
      upgrades.put_away(weapon)
    end
    sound.play("base:toggle")
  elseif tiles.is_carried(id) then
    upgrades.put_away(id)
    sound.play("base:back")
  elseif upgrades.owns(id) then
    upgrades.carry(id)
    sound.play("base:toggle")
  elseif upgrades.buy(id) then
    upgrades.carry(id)
    sound.play("base:purchase")
  else
    sound.play("base:denied")
  end
end

---What stands between the player and an upgrade.
---@param id string
---@return string?
local function obstacle(id)
  local upgrade = defs.upgrades[id]
  if upgrades.owns(id) then
    return nil
  elseif not upgrades.is_unlocked(id) then
    return tr("needs_rank", { name = tr(defs.ranks[upgrade.rank].name) })
  end
  local missing = upgrade.price - wallet.coins()
  return missing > 0 and tr("needs_coins", { count = missing }) or nil
end

---@return ui.Widget
local function details()
  local id = scene.data().pointed
  local upgrade = id and defs.upgrades[id]
  local text = upgrade and upgrade.description
    or tr(id == PLAIN_WEAPON and "plain_egg_hint" or "upgrades_hint")
  return ui.panel({
    style = "inset",
    padding = { 0, 18 },
    ui.row({
      height = 46,
      gap = 16,
      ui.label({ id = "description", text = text, size = 19, grow = 1 }),
      ui.label({ id = "obstacle", text = upgrade and obstacle(id), size = 19, weight = 800, tone = "danger" }),
    }),
  })
end

---@param slot "weapon"|"gadget"
---@param heading string
---@param columns integer
---@return ui.Widget[]
local function shelf(slot, heading, columns)
  local grid = { columns = columns, gap = 8 }
  if slot == "weapon" then
    grid[1] = tiles.button(tiles.of_plain_weapon(PLAIN_WEAPON), choose, point)
  end
  for _, id in ipairs(upgrades.list(slot)) do
    grid[#grid + 1] = tiles.button(tiles.of_upgrade(id), choose, point)
  end
  return { ui.label({ id = slot .. "s", text = heading, style = "caption", weight = 800 }), ui.grid(grid) }
end

function screen.draw()
  stage.draw_backdrop(shop.outfit())
end

function screen.screen()
  local gadgets = tr("gadgets", { count = #upgrades.carried("gadget"), goal = upgrades.room("gadget") })
  local first, others = menus.buttons("upgrades", { style = "primary", grow = 2, focus = true }, { grow = 1 })
  return ui.column({
    width = "100%",
    height = "100%",
    padding = { 16, 40 },
    on_cancel = flow.home,
    ui.panel({
      grow = 1,
      padding = { 16, 24 },
      gap = 8,
      ui.row({
        ui.label({ text = tr("upgrades"), style = "title", grow = 1 }),
        parts.pill("wallet", "base:icon_coin", tr("hud_wallet", { coins = format.number(wallet.coins()) })),
      }),
      ui.scroll({
        id = "shelves",
        grow = 1,
        height = 0,
        gap = 6,
        shelf("weapon", tr("weapons"), 6),
        shelf("gadget", gadgets, 5),
      }),
      details(),
      ui.row({ gap = 16, first, others, menus.widgets("upgrades") }),
    }),
  })
end

return screen
