-- The lives, as a number and as hearts.

local hud_parts = require("view.hud_parts")
local mode = require("mode")

local HEART_SIZE, HEARTS_IN_A_ROW, MOST_HEARTS = 30, 5, 20

local widget = {}

---@param number integer Counted from 1.
---@param low boolean Whether lives are running out, which makes the hearts beat.
---@param breaking number From 1 to 0, just after a life is lost.
---@return SpriteStyle
local function heart_style(number, low, breaking)
  if number <= state.lives then
    local beat = low and math.max(0, math.sin(scene.time() * 7)) or 0
    return { color = "hurt", width = HEART_SIZE * (1 + 0.15 * beat) }
  elseif number == state.lives + 1 and breaking > 0 then
    return { color = "white", alpha = 0.2 + 0.8 * breaking, width = HEART_SIZE * (1 + 0.6 * breaking) }
  end
  return { color = "mist", alpha = 0.2, width = HEART_SIZE }
end

---@return ui.Widget?
function widget.screen()
  if state.lock and math.max(mode.rules().lives, state.lives) == 1 then
    return nil
  end
  local low = hud_parts.are_lives_low()
  local breaking = hud_parts.pop(hud_parts.newer(hud_parts.latest("missed"), hud_parts.latest("passed")))
  local hearts = math.min(math.max(mode.rules().lives, state.lives), MOST_HEARTS)
  local columns = math.min(hearts, HEARTS_IN_A_ROW)
  local step = HEART_SIZE + 4
  return ui.column({
    align = "center",
    ui.label({
      id = "lives",
      text = tr("lives", { count = state.lives }),
      color = low and "hurt" or "white",
      size = 36,
      weight = 800,
      height = 52,
    }),
    -- A canvas clips, so this one has half a step of room all round for a heart to swell into.
    ui.canvas({
      width = (columns + 1) * step,
      height = (math.ceil(hearts / HEARTS_IN_A_ROW) + 1) * step,
      margin = { -step / 2, 0 },
      draw = function()
        for number = 1, hearts do
          local column, row = (number - 1) % HEARTS_IN_A_ROW + 1, math.ceil(number / HEARTS_IN_A_ROW)
          draw.sprite("base:icon_heart", column * step, row * step, heart_style(number, low, breaking))
        end
      end,
    }),
  })
end

return widget
