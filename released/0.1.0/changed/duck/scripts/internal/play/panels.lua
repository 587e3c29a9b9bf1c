-- The HUD: hearts and coins on the left, the level or the boss in the middle, the score on the right, and buttons
-- along the ground.

local buttons = require("internal.play.buttons")
local hud = require("hud")
local outfit = require("outfit")
local stage = require("internal.play.stage")

local MARGIN = 16
local HEART, MOST_HEARTS_DRAWN = 42, 6
local BAR_WIDTH, BAR_HEIGHT = 400, 12
local OVERFLOW = 32
local POP_TIME = 0.35

local panels = {}

---@param id string
---@param text string|number
---@param size number
---@param color? string
---@return ui.Widget
local function label(id, text, size, color)
  return ui.label({
    id = id,
    text = text,
    size = size,
    weight = 800,
    color = color or "hud_paper",
    outline_color = "hud_ink",
    outline_width = size > 24 and 4 or 3,
  })
end

---A canvas over a box, which may paint a little outside it.
---@param inset number The box's distance from its parent's left and top.
---@param width number
---@param height number
---@param paint fun(width: number, height: number)
---@return ui.Widget
local function overflowing(inset, width, height, paint)
  return ui.canvas({
    left = inset - OVERFLOW,
    top = inset - OVERFLOW,
    width = width + 2 * OVERFLOW,
    height = height + 2 * OVERFLOW,
    draw = function()
      draw.group({ x = OVERFLOW, y = OVERFLOW }, function()
        paint(width, height)
      end)
    end,
  })
end

---Falls from 1 to 0 just after a moment.
---@param time number?
---@return number
local function pop(time)
  return time and 1 - tween.ease("out_cubic", (scene.time() - time) / POP_TIME) or 0
end

local function paint_hearts()
  local beat = state.hearts == 1 and math.max(0, math.sin(scene.time() * 8)) or 0
  local breaking = pop(stage.duck().hurt_time)
  for index = 1, math.min(defs.rules.main.hearts, MOST_HEARTS_DRAWN) do
    local x, y = (index - 0.5) * HEART, HEART / 2
    local full = index <= state.hearts
    draw.sprite(
      full and "heart" or "heart_empty",
      x,
      y,
      { width = HEART, scale = full and 1 + 0.15 * beat or 1 }
    )
    if index == state.hearts + 1 and breaking > 0 then
      draw.sprite("heart", x, y, { width = HEART, scale = 2.2 - 1.2 * breaking, alpha = breaking })
    end
  end
end

local function paint_coin(width, height)
  draw.sprite("coin", width / 2, height / 2, { width = 30, scale = 1 + 0.2 * pop(stage.duck().coin_time) })
end

---@return ui.Widget[]
local function belongings()
  local most = defs.rules.main.hearts
  local width = HEART * math.min(most, MOST_HEARTS_DRAWN)
  return {
    ui.row({
      ui.row({ id = "hearts", width = width, height = HEART, overflowing(0, width, HEART, paint_hearts) }),
      most > MOST_HEARTS_DRAWN and label("heart_count", tr("hud_count", { count = state.hearts }), 22),
    }),
    ui.row({
      gap = 4,
      ui.canvas({ width = HEART, height = 36, draw = paint_coin }),
      label("coins", state.coins, 28, "hud_gold"),
      ui.spacer({ width = 6 }),
      label("wallet", tr("hud_wallet", { coins = (run.options().wallet or 0) + state.coins }), 17),
    }),
  }
end

---@param id string
---@param value number From 0 to 1.
---@param color string
---@param paint fun(width: number, height: number) Paints over the bar.
---@return ui.Widget
local function bar(id, value, color, paint)
  -- The screen is only laid out again when it has changed, so the bar moves in whole pixels.
  value = math.round(value * BAR_WIDTH) / BAR_WIDTH
  return ui.row({
    padding = 3,
    radius = BAR_HEIGHT,
    background = "hud_ink",
    ui.progress({ id = id, value = value, color = color, width = BAR_WIDTH, height = BAR_HEIGHT }),
    overflowing(3, BAR_WIDTH, BAR_HEIGHT, paint),
  })
end

---The duck on its way to the boss.
local function paint_journey(width, height)
  local boss = defs.levels[state.level_id].boss
  if boss and defs.bosses[boss].sprite and state.phase ~= "cleared" then
    draw.sprite(defs.bosses[boss].sprite, width + 6, height / 2, { height = 46 })
  end
  outfit.draw_duck(run.options().outfit, width * state.progress, height / 2, { scale = 0.42 })
end

---@return ui.Widget[]
local function level()
  local name = defs.levels[state.level_id].name or tr("hud_level", { level = state.level })
  return {
    label("level", run.options().practice and tr("hud_practice", { name = name }) or name, 19),
    bar("progress", state.progress, "hud_gold", paint_journey),
  }
end

---@param boss Entity
---@return ui.Widget[]
local function fight(boss)
  local function paint_phases(width, height)
    for _, phase in ipairs(boss.phases) do
      draw.rect(width * phase.below - 1.5, 0, 3, height, { color = "hud_ink" })
    end
  end
  local share = boss.health / (boss.full_health or defs.bosses[boss.def].health)
  return {
    label("boss", boss.name or "", 22),
    bar("boss_health", share, draw.mix("hud_danger", "#ffffff", boss.flash > 0 and 0.35 or 0), paint_phases),
  }
end

---@return ui.Widget[]
local function figures()
  local seconds = math.floor(state.time)
  return {
    label("score", state.score, 38),
    ui.row({
      gap = 14,
      label("distance", tr("hud_distance", { metres = state.distance }), 18),
      label("timer", ("%d:%02d"):format(math.floor(seconds / 60), seconds % 60), 18, "hud_gold"),
    }),
  }
end

local function paint_pause(width, height)
  for _, x in ipairs({ 0, width - 6 }) do
    draw.rect(x, 0, 6, height, { color = "hud_paper", radius = 2 })
  end
end

---@param on_pause fun()
---@return ui.Widget
function panels.screen(on_pause)
  local boss = world.first("boss")
  local function along_ground(props)
    props.bottom, props.gap, props.align = 6, 14, "end"
    return ui.row(props)
  end
  return ui.column({
    width = "100%",
    height = "100%",
    ui.column({
      left = MARGIN,
      top = MARGIN - 4,
      gap = 2,
      align = "start",
      belongings(),
      hud.widgets("top_left"),
    }),
    ui.column({
      left = 0,
      right = 0,
      top = 10,
      gap = 6,
      align = "center",
      boss and fight(boss) or level(),
      hud.widgets("top"),
    }),
    ui.column({ right = 76, top = 6, gap = 0, align = "end", figures(), hud.widgets("top_right") }),
    ui.button({
      id = "pause",
      on_click = on_pause,
      style = "quiet",
      right = MARGIN,
      top = MARGIN,
      width = 46,
      height = 46,
      padding = 0,
      radius = 23,
      background = "hud_glass",
      ui.canvas({ width = 17, height = 18, draw = paint_pause }),
    }),
    along_ground({ left = MARGIN, buttons.abilities(), hud.widgets("bottom_left") }),
    along_ground({ left = 0, right = 0, justify = "center", hud.widgets("bottom") }),
    along_ground({ right = MARGIN, hud.widgets("bottom_right"), buttons.power_ups() }),
  })
end

return panels
