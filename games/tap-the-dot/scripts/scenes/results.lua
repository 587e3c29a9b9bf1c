-- The end screen: the score, the figures of the game just lost, and a plot of its timing.

local backdrop = require("view.backdrop")
local board = require("board")
local day_streak = require("internal.day_streak")
local dot = require("view.dot")
local menus = require("internal.menus")
local mode = require("mode")
local palette = require("view.palette")
local screen_parts = require("base:screen_parts")
local timing = require("view.timing")

---The first buttons are large, and the rest are small.
local LARGE_BUTTONS = 3
---The most small buttons that fit on one line.
local MOST_SMALL_BUTTONS = 5

---@class Results: Scene
local results = {}

local function to_menu()
  scene.pop()
end

function results.enter()
  local date = mode.date()
  if date then
    day_streak.count(date)
  end
  sound.set_music(nil)
  sound.play("game_over")
  timer.after(defs.feel.main.results_delay, results.settle)
end

---The screen has played its entrance, and takes input from now on.
function results.settle()
  scene.data().settled = true
  sound.set_music("menu")
  board.offer(state.score)
end

---@param answer string|{ rank: integer }|nil The button that closed the leaderboard, or the entry just made.
function results.resume(answer)
  if answer == "main_menu" then
    to_menu()
  elseif type(answer) == "table" and type(answer.rank) == "number" then
    scene.data().rank = answer.rank
  else
    board.resume(answer)
  end
end

function results.draw(now)
  backdrop.draw(palette.of(state.level), now, 0)
end

---How far the entrance has got, from 0 to 1.
---@return number
local function entrance()
  return tween.ease("out_cubic", scene.time() / defs.feel.main.results_delay)
end

---The dot, which only a place on the board can cheer up.
---@param width number
---@param height number
local function draw_mascot(width, height)
  local now = scene.time()
  dot.draw(width / 2, height / 2, now, {
    color = palette.of(state.level).dot,
    mood = scene.data().rank and "happy" or "sad",
    scale = 1.05 * entrance(),
    angle = 9 * math.sin(now * 2),
  })
end

---@return string?
local function subtitle()
  local date = mode.date()
  if date then
    local title = mode.daily_title(state.mode, date)
    local days = day_streak.on(date)
    return days > 1 and tr("day_streak", { title = title, count = days }) or title
  end
  local reason = state.lives == 0 and "lost" or (mode.current() or {}).name
  return reason and tr(reason)
end

---@return ui.Widget
local function heading()
  local text = subtitle()
  return ui.row({
    ui.canvas({ width = 150, height = 150, margin = { -16, 0 }, draw = draw_mascot }),
    ui.column({
      margin = { 0, 30, 0, 0 },
      ui.label({ text = tr("game_over"), size = 60, weight = 800 }),
      text ~= nil and ui.label({ id = "subtitle", text = text, tone = "muted" }),
    }),
  })
end

---@param id string Both the widget's and that of its caption.
---@param value integer
---@return ui.Widget
local function figure(id, value)
  return ui.panel({
    style = "inset",
    padding = { 12, 4 },
    gap = 0,
    ui.label({ id = id, text = value, size = 30, weight = 800, align = "center" }),
    ui.label({ text = tr(id), style = "caption", size = 15, align = "center" }),
  })
end

---@return ui.Widget
local function score_card()
  local rank, best = scene.data().rank, board.best()
  local standing = rank and tr("ranked", { rank = rank }) or best and tr("best_is", { score = best }) or ""
  return ui.panel({
    width = 380,
    gap = 0,
    ui.label({ text = tr("score"), tone = "muted", size = 15, weight = 700, spacing = 4, align = "center" }),
    ui.label({
      id = "score",
      text = state.score,
      size = 120,
      weight = 800,
      color = palette.of(state.level).dot,
      align = "center",
    }),
    ui.label({
      id = "standing",
      text = standing,
      size = 18,
      weight = 600,
      color = rank and "perfect" or "mist",
      align = "center",
    }),
    ui.spacer(),
    ui.grid({
      columns = 3,
      gap = 8,
      figure("level_reached", state.level),
      figure("best_streak", state.best_streak),
      figure("perfect_hits", timing.count_perfect(state.errors)),
    }),
  })
end

---@return ui.Widget
local function timing_card()
  local has_hits = #state.errors > 0
  return ui.panel({
    width = 620,
    gap = 4,
    ui.row({
      ui.label({ text = tr("timing"), weight = 700, grow = 1 }),
      has_hits and ui.label({
        id = "average",
        text = tr("average", { reading = timing.reading(timing.mean(state.errors)) }),
        size = 18,
        tone = "muted",
      }),
    }),
    ui.canvas({
      id = "plot",
      grow = 1,
      draw = function(width, height)
        timing.plot(state.errors, width, height, entrance())
      end,
    }),
  })
end

---The main action goes in the middle.
---@param list ui.ButtonProps[]
---@return ui.Widget
local function large_buttons(list)
  local row = {}
  for index = 1, math.min(#list, LARGE_BUTTONS) do
    local props = list[index]
    props.min_width = index == 1 and 320 or 230
    if index == 1 then
      props.style, props.size, props.focus = "primary", "large", true
    end
    table.insert(row, index == 2 and 1 or index, ui.button(props))
  end
  return ui.row({ gap = 16, justify = "center", row })
end

---@param list ui.ButtonProps[]
---@return ui.Widget[]
local function small_buttons(list)
  local row = {}
  for index = LARGE_BUTTONS + 1, #list do
    local props = list[index]
    props.size, props.min_width = "small", 152
    table.insert(row, ui.button(props))
  end
  return row
end

---@return ui.Widget
local function buttons()
  local list = menus.buttons("over")
  local small = small_buttons(list)
  local widgets = menus.widgets("over")
  local column = ui.column({
    gap = 16,
    enabled = scene.data().settled == true,
    large_buttons(list),
    ui.row({ gap = 16, justify = "center", wrap = true, max_width = 1200, small, widgets }),
  })
  if #small <= MOST_SMALL_BUTTONS and #widgets == 0 then
    return column
  end
  return screen_parts.scrolling({ column })
end

function results.screen()
  return ui.column({
    width = "100%",
    height = "100%",
    align = "center",
    justify = "center",
    gap = 24,
    on_cancel = scene.data().settled and to_menu or nil,
    heading(),
    ui.row({ gap = 16, height = 350, align = "stretch", score_card(), timing_card() }),
    buttons(),
  })
end

return results
