-- The HUD's buttons for abilities and power-ups. Each shows its key and its time left, and fires when clicked.

local hud = require("hud")

local SIZE, ICON = 58, 40

local buttons = {}

---@class Dial
---@field id string
---@field sprite? string
---@field action? string
---@field player? integer Whose key it shows.
---@field lit boolean
---@field share number Of the ring, from 0 to 1.
---@field color string
---@field seconds? number
---@field count? integer
---@field on_click fun(id: string)

---@param dial Dial
local function paint(dial)
  local middle = SIZE / 2
  if dial.sprite then
    draw.sprite(dial.sprite, middle, middle, { width = ICON, alpha = dial.lit and 1 or 0.35 })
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
function buttons.dial(dial)
  local id, action = dial.id, dial.action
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
      height = 18,
      min_width = 26,
      margin = { -12, 0, 0, 0 },
      padding = { 0, 7 },
      justify = "center",
      radius = 7,
      background = "hud_paper",
      border_color = "hud_ink",
      border_width = 2,
      alpha = action and 1 or 0,
      ui.label({
        id = id .. ".key",
        text = action and hud.key_name(action, dial.player) or "",
        size = 12,
        weight = 900,
        color = "hud_ink",
      }),
    }),
  })
end

return buttons
