-- The widgets of the game screen: buttons along the top, the score in the ring, the level and lives beside it.

local palette = require("view.palette")
local rules = require("rules")
local timing = require("view.timing")

local SIDE_WIDTH, SIDE_MARGIN = 220, 76
local BUTTON_WIDTH = 180
local SCORE_SIZE = 104
local POP_TIME = 0.3
local HEART_SIZE, HEARTS_IN_A_ROW, MOST_HEARTS = 30, 5, 20

local hud = {}

---@param mark Mark?
---@return number seconds
local function age(mark)
  return mark and math.max(0, scene.time() - mark.time) or math.huge
end

---Falls from 1 to 0 just after a mark is left.
---@param mark Mark?
---@return number
local function pop(mark)
  return 1 - tween.ease("out_cubic", math.min(1, age(mark) / POP_TIME))
end

---@param a Mark?
---@param b Mark?
---@return Mark?
local function newer(a, b)
  return age(a) <= age(b) and a or b
end

---The line under the score: what to do next, or how the last tap went.
---@param latest table<string, Mark?>
---@return string text
---@return string color
---@return number alpha
local function message(latest)
  if state.phase == "ready" or state.phase == "paused" then
    local text = tr(state.phase == "ready" and "tap_to_start" or "tap_to_continue")
    return text, "white", 0.85 + 0.15 * math.sin(scene.time() * 4)
  end
  local mark = newer(latest.hit, newer(latest.missed, latest.passed))
  local left = 1 - age(mark) / defs.feel.main.readout_time
  if not mark or left <= 0 then
    return "", "white", 0
  elseif mark.error then
    return timing.reading(mark.error), timing.color(mark.error), math.min(1, left * 4)
  end
  return tr(mark.kind), "hurt", math.min(1, left * 4)
end

---@param latest table<string, Mark?>
---@return ui.Widget
local function middle(latest)
  local center = defs.feel.main.center
  local text, color, alpha = message(latest)
  local digits = #tostring(state.score)
  local size = math.round(SCORE_SIZE * math.min(1, 3 / digits) * (1 + 0.16 * pop(latest.hit)))
  return ui.column({
    left = center[1] - 140,
    top = center[2] - 92,
    width = 280,
    align = "center",
    ui.label({ text = tr("score"), color = "mist", size = 15, weight = 700, spacing = 4 }),
    ui.row({ height = 116, ui.label({ id = "score", text = state.score, size = size, weight = 800 }) }),
    ui.label({ id = "message", text = text, color = color, alpha = alpha, size = 22, weight = 700 }),
  })
end

---@param latest table<string, Mark?>
---@return ui.Widget[]
local function level(latest)
  local color = palette.fading(state.level, latest.level, scene.time()).ring
  local needed = defs.rules.main.hits_per_level
  local done = #state.errors % needed
  local faster = rules.speed(state.level) > rules.speed(math.max(1, state.level - 1))
    and age(latest.level) < defs.feel.main.readout_time
  return {
    ui.label({
      id = "level",
      text = tr("level", { level = state.level }),
      size = math.round(36 + 8 * pop(latest.level)),
      weight = 800,
      height = 52,
    }),
    ui.canvas({
      width = 166,
      height = 10,
      margin = { 10, 0 },
      draw = function(width, height)
        local step = (width + 6) / needed
        for index = 1, needed do
          local style = { color = color, radius = height / 2, alpha = index <= done and 1 or 0.2 }
          draw.rect((index - 1) * step, 0, math.max(1, step - 6), height, style)
        end
      end,
    }),
    ui.label({
      text = faster and tr("faster") or tr("speed", { speed = math.round(math.abs(state.speed)) }),
      color = faster and "perfect" or "mist",
      size = 18,
      weight = 600,
    }),
  }
end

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

---@param latest table<string, Mark?>
---@return ui.Widget[]
local function lives(latest)
  local low = state.lives <= defs.feel.main.low_lives
  local breaking = pop(newer(latest.missed, latest.passed))
  local hearts = math.min(math.max(defs.rules.main.lives, state.lives), MOST_HEARTS)
  local step = HEART_SIZE + 4
  return {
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
      width = (HEARTS_IN_A_ROW + 1) * step,
      height = (math.ceil(hearts / HEARTS_IN_A_ROW) + 1) * step,
      margin = { -step / 2, 0 },
      draw = function()
        for number = 1, hearts do
          local column, row = (number - 1) % HEARTS_IN_A_ROW + 1, math.ceil(number / HEARTS_IN_A_ROW)
          draw.sprite("base:icon_heart", column * step, row * step, heart_style(number, low, breaking))
        end
      end,
    }),
  }
end

---@param text string
---@param color string
---@return ui.Widget
local function pill(text, color)
  return ui.row({
    background = "ink",
    radius = 18,
    height = 36,
    padding = { 0, 20 },
    ui.label({ id = "footer", text = text, color = color, size = 18, weight = 700 }),
  })
end

---The line under the ring: how to play at first, and later the streak.
---@return ui.Widget|false
local function footer()
  if state.phase == "ready" then
    return pill(tr("how_to_play"), "white")
  end
  return state.streak >= defs.feel.main.streak_shown
    and pill(tr("streak", { count = state.streak }), "perfect")
end

---@param on_click table<string, function> What each of the three buttons does, by its id.
---@return ui.Widget
function hud.screen(on_click)
  local latest, top = scene.data().latest, defs.feel.main.center[2] - 60
  local function button(id, sprite)
    return ui.button({
      id = id,
      text = tr(id),
      sprite = sprite,
      size = "small",
      background = "glass",
      width = BUTTON_WIDTH,
      on_click = on_click[id],
    })
  end
  return ui.column({
    width = "100%",
    height = "100%",
    ui.row({
      padding = 24,
      justify = "space_between",
      button("main_menu", "base:icon_home"),
      button("settings", "base:icon_settings"),
      button("leaderboard", "base:icon_trophy"),
    }),
    middle(latest),
    ui.column({ left = SIDE_MARGIN, top = top, width = SIDE_WIDTH, align = "center", level(latest) }),
    ui.column({ right = SIDE_MARGIN, top = top, width = SIDE_WIDTH, align = "center", lives(latest) }),
    ui.row({ left = 0, right = 0, bottom = 12, justify = "center", footer() }),
  })
end

return hud
