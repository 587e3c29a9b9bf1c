-- Every achievement, with its progress and the items that it unlocks. `achievements.open` pushes it.

local achievements = require("achievements")
local catalog = require("internal.catalog")
local exits = require("internal.exits")
local menu = require("menu")
local stats = require("stats")

---@type Scene
local screen = { overlay = true }

---@param id string
---@return string?
local function reward(id)
  local names = {}
  local items = catalog.list("shop_items", function(item)
    return item.achievement == id
  end)
  for index, item in ipairs(items) do
    names[index] = catalog.name("shop_items", item)
  end
  return names[1] and tr("achievement_reward", { items = table.concat(names, tr("list_separator")) })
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
      ui.label({ text = definition.name, size = 19, weight = 800 }),
      ui.label({ text = definition.description, size = 15, tone = "muted" }),
      ui.progress({ id = id .. "/progress", value = value, max = goal, height = 10 }),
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
  for index, id in ipairs(achievements.list()) do
    grid[index] = entry(id)
    earned = earned + (achievements.unlocked(id) and 1 or 0)
  end
  return menu.dialog({
    title = tr("achievements", { earned = earned, all = #grid }),
    sprite = "icon_trophy",
    width = width * 0.95,
    on_cancel = exits.close,
    buttons = exits.buttons({}),
    ui.scroll({ id = "rows", max_height = height * 0.68, ui.grid(grid) }),
  })
end

return screen
