-- The HUD's buttons for abilities and power-ups. Each shows its key and its time left, and fires when clicked.

local abilities = require("internal.play.abilities")
local keys = require("internal.play.keys")
local powers = require("internal.play.powers")
local spawning = require("base:spawning")

local SIZE, ICON = 66, 46
---A cooldown shorter than this many seconds shows as a ring alone: its digits would only flicker.
local SHORTEST_COUNTED = 1

local buttons = {}

---@class Dial
---@field id string
---@field definition table
---@field lit boolean
---@field share number Of the ring, from 0 to 1.
---@field color string
---@field seconds? number
---@field count? integer
---@field on_click fun(id: string)

---@param dial Dial
local function paint(dial)
  local middle = SIZE / 2
  if dial.definition.sprite then
    draw.sprite(dial.definition.sprite, middle, middle, { width = ICON, alpha = dial.lit and 1 or 0.35 })
  end
  if dial.share > 0 then
    draw.arc(
      middle,
      middle,
      middle - 4,
      -90,
      -90 + 360 * dial.share,
      { color = dial.color, width = 5, round = true }
    )
  end
end

---@param id string
---@param text string
---@param size number
---@return ui.Widget
local function outlined(id, text, size)
  return ui.label({
    id = id,
    text = text,
    size = size,
    weight = 900,
    color = "hud_paper",
    outline_color = "hud_ink",
    outline_width = 3,
  })
end

---@param dial Dial
---@return ui.Widget
local function button(dial)
  local id, action = dial.id, dial.definition.action
  local time = dial.seconds and tr("hud_seconds", { seconds = math.ceil(dial.seconds) })
  return ui.column({
    align = "center",
    gap = 0,
    ui.button({
      id = id,
      value = id,
      on_click = dial.on_click,
      silent = true,
      style = "quiet",
      width = SIZE,
      height = SIZE,
      padding = 0,
      radius = SIZE / 2,
      background = "hud_glass",
      ui.canvas({
        left = 0,
        top = 0,
        width = SIZE,
        height = SIZE,
        draw = function()
          paint(dial)
        end,
      }),
      time and outlined(id .. ".time", time, 22) or false,
    }),
    (dial.count or 0) > 0 and ui.row({
      right = -8,
      top = -6,
      outlined(id .. ".count", tr("hud_count", { count = dial.count }), 20),
    }),
    ui.row({
      height = 20,
      min_width = 26,
      margin = { -10, 0, 0, 0 },
      padding = { 0, 7 },
      justify = "center",
      radius = 7,
      background = "hud_paper",
      border_color = "hud_ink",
      border_width = 2,
      alpha = action and 1 or 0,
      ui.label({
        id = id .. ".key",
        text = action and keys.name(action) or "",
        size = 12,
        weight = 900,
        color = "hud_ink",
      }),
    }),
  })
end

---@return ui.Widget[]
function buttons.abilities()
  local widgets = {}
  for index, id in ipairs(spawning.in_order("abilities")) do
    local ability, left = defs.abilities[id], state.cooldowns[id]
    local counted = left and ability.cooldown >= SHORTEST_COUNTED
    widgets[index] = button({
      id = id,
      definition = ability,
      lit = not counted,
      share = left and ability.cooldown > 0 and 1 - left / ability.cooldown or 1,
      color = counted and "hud_paper" or "hud_gold",
      seconds = counted and left or nil,
      on_click = abilities.use,
    })
  end
  return widgets
end

---@return ui.Widget[]
function buttons.power_ups()
  local widgets = {}
  for _, id in ipairs(spawning.in_order("power_ups")) do
    local power, left, count = defs.power_ups[id], state.active[id], state.stored[id] or 0
    if left or not power.instant then
      local dial = {
        id = id,
        definition = power,
        lit = count > 0 and not left,
        share = left and power.duration > 0 and left / power.duration or math.min(count, 1),
        color = powers.is_ending(id) and "hud_danger" or power.glow,
        seconds = left,
        count = count,
        on_click = powers.fire,
      }
      -- Those that come and go are put first, so that the others keep their places.
      table.insert(widgets, power.instant and 1 or #widgets + 1, button(dial))
    end
  end
  return widgets
end

return buttons
