-- Every achievement, with its progress and the items that it unlocks. `achievements.open` pushes it.

local achievements = require("achievements")
local catalog = require("internal.catalog")
local exits = require("internal.exits")
local menu = require("menu")
local opening = require("internal.opening")
local pages = require("internal.pages")
local stats = require("stats")
local text = require("internal.text")

---A progress bar counts no further.
local MAX_GOAL = 1e15
---A theme's own track may be the colour of its buttons. This shows on light and dark ones.
local TRACK_COLOR = "#80808048"

---The names of the items that each achievement unlocks.
---@type table<string, string[]>
local REWARDS = {}
for _, item in ipairs(catalog.list("shop_items")) do
  local id = defs.shop_items[item].achievement
  if id then
    REWARDS[id] = REWARDS[id] or {}
    table.insert(REWARDS[id], catalog.name("shop_items", item))
  end
end

---@type Scene
local screen = { overlay = true }

---@param id string
---@return string?
local function reward(id)
  local items = REWARDS[id] and table.concat(REWARDS[id], tr("list_separator"))
  return items and text.shown(tr("achievement_reward", { items = items }))
end

---@param id string
---@return string
local function reading(id)
  local stat = defs.achievements[id].stat
  local value, goal = achievements.progress(id)
  if achievements.unlocked(id) then
    return tr("achievement_done")
  end
  return stat and tr("out_of", { value = stats.text(stat, value), goal = stats.text(stat, goal) }) or ""
end

---A button, though it does nothing, so that keys and pads can walk a list that has to scroll.
---@param id string
---@return ui.Widget
local function entry(id)
  local definition, done = defs.achievements[id], achievements.unlocked(id)
  local value, goal = achievements.progress(id)
  local bar_length = math.min(goal, MAX_GOAL)
  return ui.button({
    id = id,
    height = 104,
    padding = { 8, 14 },
    selected = done,
    silent = true,
    ui.image({
      sprite = definition.sprite or "icon_trophy",
      tone = not definition.sprite and "accent" or nil,
      width = 52,
      height = 52,
      alpha = done and 1 or 0.45,
    }),
    ui.column({
      grow = 1,
      width = 0,
      gap = 3,
      ui.label({ text = text.shown(definition.name), size = 19, weight = 800 }),
      ui.label({ text = text.shown(definition.description or ""), size = 15, tone = "muted" }),
      ui.progress({
        id = id .. "/progress",
        value = math.clamp(value * (bar_length / goal), 0, bar_length),
        max = bar_length,
        height = 10,
        background = TRACK_COLOR,
      }),
      ui.row({
        gap = 8,
        ui.label({ text = reward(id), size = 14, weight = 600, tone = "muted", grow = 1, width = 0 }),
        ui.label({
          id = id .. "/reading",
          text = reading(id),
          size = 14,
          weight = 700,
          tone = done and "success" or nil,
        }),
      }),
    }),
  })
end

function screen.screen()
  local width, height = system.size()
  local grid, earned = { columns = 3, gap = 8 }, 0
  local ids = achievements.list()
  local shown, page_buttons = pages.cut(ids, scene.data().list_page, pages.turn)
  for index, id in ipairs(shown) do
    grid[index] = entry(id)
  end
  for _, id in ipairs(ids) do
    earned = earned + (achievements.unlocked(id) and 1 or 0)
  end
  return menu.dialog({
    title = tr("achievements", { earned = earned, all = #ids }),
    sprite = "icon_trophy",
    width = #ids > 0 and width * 0.95 or nil,
    on_cancel = exits.close,
    buttons = exits.buttons({}),
    ui.scroll({ id = "rows", max_height = height * (page_buttons and 0.6 or 0.68), ui.grid(grid) }),
    #ids == 0 and ui.label({ text = tr("achievements_none"), tone = "muted", align = "center" }),
    page_buttons,
  })
end

return opening.guard("base:achievements", screen, function()
  return {}
end)
