-- Stats: the flight log, and the enemies defeated by kind.

local achievements = require("base:achievements")
local card = require("internal.screens.card")
local flow = require("internal.screens.flow")
local format = require("base:format")
local parts = require("internal.screens.parts")
local shop = require("base:shop")
local slots = require("slots")
local stage = require("internal.screens.stage")
local stats = require("base:stats")

---@type Scene
local screen = { input = flow.input }

local function share()
  scene.push("share")
end

---A button, though it does nothing, so that keys and pads can walk the list when mods make it scroll.
---@param kind StatPart
---@return ui.Widget
local function enemy_row(kind)
  local sprite = defs.enemies[kind.key].sprite
  return ui.button({
    id = "kind/" .. kind.key,
    style = "quiet",
    silent = true,
    height = 44,
    padding = { 0, 10 },
    sprite and ui.image({ sprite = sprite, width = 46, height = 40 }) or ui.spacer({ width = 46 }),
    ui.label({ text = kind.name, size = 20, grow = 1, width = 0 }),
    ui.label({ id = "defeated/" .. kind.key, text = format.number(kind.value), size = 20, weight = 900 }),
  })
end

---@return ui.Widget
local function enemies()
  local rows = { id = "kinds", gap = 2, grow = 1, height = 0 }
  for index, kind in ipairs(stats.breakdown("duck:enemies")) do
    rows[index] = enemy_row(kind)
  end
  return ui.panel({
    width = 380,
    height = card.HEIGHT,
    padding = { 20, 16 },
    ui.label({ text = tr("by_kind"), weight = 900, size = 24, align = "center" }),
    ui.scroll(rows),
  })
end

function screen.draw()
  stage.draw_backdrop(shop.outfit())
end

function screen.screen()
  return ui.column({
    width = "100%",
    height = "100%",
    align = "center",
    justify = "center",
    gap = 18,
    on_cancel = flow.home,
    parts.banner(tr("stats"), 60),
    ui.row({ gap = 20, card.widget({}), enemies() }),
    ui.row({
      width = 1200,
      gap = 16,
      parts.button("share", share, { style = "primary", grow = 2, focus = true }),
      parts.button("achievements", achievements.open, { grow = 1 }),
      parts.exits(),
      slots.widgets("stats"),
    }),
  })
end

return screen
