-- The end of a game: the score, its stars and figures, and what to do next.

local backdrop = require("internal.view.backdrop")
local board = require("internal.board")
local menus = require("internal.menus")
local mode = require("mode")
local progress = require("internal.progress")
local screen_parts = require("base:screen_parts")
local star = require("internal.view.star")
local stars = require("internal.stars")
local title = require("internal.view.title")

local PANEL_WIDTH = 880
---Pixels left free below the panel, where an achievement is announced.
local TOAST_ROOM = 88
---With more buttons than this, the panel is wider and scrolls.
local MOST_BUTTONS, WIDE_PANEL_WIDTH = 5, 1040
local STAR_RADIUS, STAR_PITCH, STAR_POP_TIME = 42, 112, 0.3
---The share of the entrance that the score takes to count up.
local COUNTING = 0.7

---@class ChallengeResults: Scene
local results = {}

local function to_menu()
  scene.reset("menu")
end

---@return string
local function heading()
  local date = mode.date()
  if date then
    return tr("dated", { name = tr((mode.current() or {}).name or "daily"), date = date })
  end
  return tr(state.time_left == 0 and "times_up" or (mode.current() or {}).name or "score")
end

---The score as far as it has been counted up.
---@return integer
local function counted()
  return math.round(state.score * math.min(1, scene.time() / (defs.feel.main.results_delay * COUNTING)))
end

function results.enter(data)
  data.star_times = {}
  data.is_best = board.note_best(state.score)
  progress.record()
  sound.set_music(nil)
  sound.play("times_up")
  timer.after(defs.feel.main.results_delay, results.settle)
end

---Each star lights as the count passes it.
function results.tick()
  local times, width, height = scene.data().star_times, system.size()
  local needed = stars.scores(mode.rules())[#times + 1]
  if needed and counted() >= needed then
    sound.play("star", { pitch = 1.26 ^ #times })
    fx.burst("confetti", width * 0.12, height * 0.8)
    fx.burst("confetti", width * 0.88, height * 0.8)
    times[#times + 1] = scene.time()
  end
end

---The screen has played its entrance, and takes input from now on.
function results.settle()
  scene.data().settled = true
  sound.set_music(defs.rules.free_play.music)
  board.offer(state.score)
end

function results.resume(entry)
  if type(entry) == "table" and type(entry.rank) == "number" then
    scene.data().rank = entry.rank
  end
end

function results.draw(now)
  backdrop.draw(state.controls.background, now)
  title.shower(now)
end

---@param width number
local function draw_stars(width)
  local scores = stars.scores(mode.rules())
  for index, needed in ipairs(scores) do
    local x, y = width / 2 + (index - (#scores + 1) / 2) * STAR_PITCH, STAR_RADIUS + 2
    local lit_at = scene.data().star_times[index]
    star.draw(
      x,
      y,
      STAR_RADIUS,
      lit_at and tween.ease("out_back", (scene.time() - lit_at) / STAR_POP_TIME) or 0
    )
    draw.text(needed, x, y + STAR_RADIUS - 2, { color = "slate", size = 15, weight = 700, align = "center" })
  end
end

---@param id string Both the widget's and that of its caption.
---@param value string|integer
---@return ui.Widget
local function figure(id, value)
  return ui.panel({
    style = "inset",
    padding = { 10, 4 },
    gap = 0,
    ui.label({ id = id, text = value, size = 24, weight = 800, align = "center" }),
    ui.label({ text = tr(id), style = "caption", size = 14, align = "center" }),
  })
end

---@return ui.Widget
local function figures()
  local tally = state.tally
  return ui.grid({
    columns = 6,
    gap = 8,
    figure("cubes_caught", tr("out_of", { part = tally.cubes, whole = tally.dropped })),
    figure("bombs_caught", tally.bombs),
    figure("best_combo", state.best_combo),
    figure("best_chain", state.best_chain),
    figure("threats_touched", tally.threats),
    figure(
      "accuracy",
      tr("percent", { value = math.round(100 * tally.good_clicks / math.max(1, tally.clicks)) })
    ),
  })
end

---@param list ui.ButtonProps[]
---@param is_wide boolean
---@return ui.Widget
local function buttons(list, is_wide)
  local widgets = menus.widgets("over")
  local enabled = scene.data().settled == true
  local column = ui.column({ gap = 12, enabled = enabled, menus.main_and_others(list), widgets })
  if not is_wide and #widgets == 0 then
    return column
  end
  return screen_parts.scrolling({ column })
end

---How the score compares, and how far it is from the next star.
---@return string
local function standing()
  local data, best, parts = scene.data(), board.best(state.mode, mode.date()), {}
  if data.rank then
    table.insert(parts, tr("ranked", { rank = data.rank }))
  elseif data.is_best then
    table.insert(parts, tr("new_best"))
  elseif best > 0 then
    table.insert(parts, tr("best_is", { score = best }))
  end
  local needed = stars.scores(mode.rules())[stars.earned(mode.rules(), state.score) + 1]
  if needed then
    table.insert(parts, tr("next_star", { points = needed - state.score }))
  end
  return table.concat(parts, "  ·  ")
end

function results.screen()
  local data = scene.data()
  local list = menus.buttons("over")
  local is_wide = #list > MOST_BUTTONS
  return ui.column({
    width = "100%",
    height = "100%",
    align = "center",
    padding = { 8, 8, TOAST_ROOM, 8 },
    justify = "center",
    on_cancel = data.settled and to_menu or nil,
    ui.panel({
      width = is_wide and WIDE_PANEL_WIDTH or PANEL_WIDTH,
      gap = 16,
      ui.column({
        ui.label({ text = heading(), style = "title", align = "center" }),
        #stars.scores(mode.rules()) > 0
          and ui.canvas({ id = "stars", height = 106, margin = { 8, 0, 0, 0 }, draw = draw_stars }),
        ui.label({
          id = "score",
          text = counted(),
          size = 88,
          weight = 900,
          height = 96,
          tone = "accent",
          align = "center",
        }),
        ui.label({
          id = "standing",
          text = standing(),
          size = 18,
          weight = 700,
          height = 22,
          tone = "muted",
          align = "center",
        }),
      }),
      figures(),
      buttons(list, is_wide),
    }),
  })
end

return results
