-- The end screen: the score, the figures of the game just lost, and a plot of its timing.

local backdrop = require("view.backdrop")
local board = require("board")
local dot = require("view.dot")
local palette = require("view.palette")
local timing = require("view.timing")

---@class Results: Scene
local results = {}

local function to_menu()
  scene.pop()
end

local function play_again()
  scene.pop()
  run.start("play")
end

function results.enter()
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

---@return ui.Widget
local function heading()
  return ui.row({
    ui.canvas({ width = 150, height = 150, margin = { -16, 0 }, draw = draw_mascot }),
    ui.column({
      margin = { 0, 30, 0, 0 },
      ui.label({ text = tr("game_over"), size = 60, weight = 800 }),
      ui.label({ text = tr("lost"), tone = "muted" }),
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

---@return ui.Widget
local function buttons()
  local data = scene.data()
  return ui.row({
    gap = 16,
    enabled = data.settled == true,
    ui.button({
      id = "main_menu",
      text = tr("main_menu"),
      sprite = "base:icon_home",
      width = 230,
      on_click = to_menu,
    }),
    ui.button({
      id = "play_again",
      text = tr("play_again"),
      sprite = "base:icon_restart",
      style = "primary",
      size = "large",
      width = 320,
      focus = true,
      on_click = play_again,
    }),
    ui.button({
      id = "leaderboard",
      text = tr("leaderboard"),
      sprite = "base:icon_trophy",
      width = 230,
      value = data.rank,
      on_click = board.open,
    }),
  })
end

---@return ui.Widget
local function replay_buttons()
  local function button(id, sprite, on_click)
    return ui.button({
      id = id,
      text = tr(id),
      sprite = sprite,
      size = "small",
      width = 152,
      on_click = on_click,
    })
  end
  return ui.row({
    gap = 16,
    enabled = scene.data().settled == true,
    button("watch", "base:icon_play", run.watch),
    button("share", "base:icon_share", run.share),
  })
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
    ui.column({ gap = 16, align = "center", buttons(), replay_buttons() }),
  })
end

return results
