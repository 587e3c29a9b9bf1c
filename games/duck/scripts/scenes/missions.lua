-- Missions: those on offer, the rank, and what the next rank unlocks.

local flow = require("internal.screens.flow")
local menus = require("internal.screens.menus")
local mission_list = require("internal.screens.mission_list")
local missions = require("missions")
local parts = require("internal.screens.parts")
local ranks = require("ranks")
local shop = require("base:shop")
local stage = require("internal.screens.stage")

local HEIGHT = 440

---@type Scene
local screen = { input = flow.input }

---@param index integer
---@param id string
---@return ui.Widget
local function mission_card(index, id)
  return ui.panel({
    style = "inset",
    grow = 1,
    justify = "center",
    padding = { 12, 18 },
    ui.row({
      gap = 20,
      mission_list.row(id, 1.25),
      ui.button({
        id = "swap_" .. index,
        text = tr("swap"),
        size = "small",
        enabled = missions.can_swap(),
        value = id,
        on_click = missions.swap,
      }),
    }),
  })
end

---@return ui.Widget
local function offered()
  local cards = {}
  for index, id in ipairs(missions.current()) do
    cards[index] = mission_card(index, id)
  end
  return ui.panel({
    width = 800,
    height = HEIGHT,
    justify = "center",
    cards,
    ui.label({
      text = tr(#cards > 0 and "missions_hint" or "no_missions"),
      style = #cards > 0 and "caption" or "heading",
      align = "center",
      wrap = true,
    }),
  })
end

---@param rank string
---@return ui.Widget[]
local function rewards(rank)
  local rows = {}
  for _, upgrade in pairs(defs.upgrades) do
    if upgrade.rank == rank then
      rows[#rows + 1] = ui.column({
        gap = 4,
        ui.image({ sprite = upgrade.sprite, height = 84 }),
        ui.label({ text = upgrade.name, weight = 900, align = "center" }),
        ui.label({ text = upgrade.description, style = "caption", align = "center", wrap = true }),
      })
    end
  end
  if defs.ranks[rank].gadgets > 0 then
    rows[#rows + 1] = ui.label({ text = tr("more_gadgets"), size = 18, weight = 800, align = "center" })
  end
  return rows
end

---@return ui.Widget
local function rank_panel()
  local next_id = ranks.next()
  local heading = next_id and tr("next_rank", { name = tr(defs.ranks[next_id].name) }) or tr("top_rank")
  return ui.panel({
    width = 380,
    height = HEIGHT,
    mission_list.rank(60),
    ui.panel({
      style = "inset",
      grow = 1,
      height = 0,
      justify = "center",
      ui.label({ id = "next_rank", text = heading, size = 18, weight = 800, align = "center", wrap = true }),
      next_id and ui.scroll({ gap = 8, rewards(next_id) }) or mission_list.badge(#ranks.reached(), 160),
    }),
  })
end

function screen.draw()
  stage.draw_backdrop(shop.outfit())
end

function screen.screen()
  local first, others = menus.buttons("missions", { style = "primary", grow = 2, focus = true }, { grow = 1 })
  return ui.column({
    width = "100%",
    height = "100%",
    align = "center",
    justify = "center",
    gap = 18,
    padding = { 0, 0, 40, 0 },
    on_cancel = flow.home,
    parts.banner(tr("missions"), 60),
    ui.row({ gap = 20, offered(), rank_panel() }),
    ui.row({ width = 1200, gap = 16, first, others, menus.widgets("missions") }),
  })
end

return screen
