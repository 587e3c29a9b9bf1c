-- Game over: the figures of the flight, which are this scene's data, and what to do next. A high score is entered at
-- once, so that leaving cannot lose it.

local boards = require("internal.boards")
local flow = require("internal.screens.flow")
local format = require("base:format")
local menus = require("internal.screens.menus")
local mission_list = require("internal.screens.mission_list")
local parts = require("internal.screens.parts")
local record = require("internal.record")
local scores = require("base:scores")
local stage = require("internal.screens.stage")
local stats = require("base:stats")

---Until then the buttons are off, so that a player who is still shooting does not press one.
local SETTLE_SECONDS = 0.6
local GRID = { columns = 4, gap = 10, most_rows = 3, height = 170 }

---@class Over: Scene
local over = { overlay = true, input = flow.input }

function over.enter(result)
  result.rank = record.finish(result)
  timer.after(SETTLE_SECONDS, over.settle)
end

function over.settle()
  local result = scene.data()
  result.settled = true
  if result.rank then
    sound.play(result.rank == 1 and "base:first_place" or "base:high_score")
  end
end

---@param result table
---@return string
local function standing(result)
  local board = boards.of_flight()
  local best = board and scores.list(board.name)[1]
  if result.practice then
    return tr("over_practice")
  elseif result.rank then
    return result.rank == 1 and tr("over_first") or tr("over_rank", { rank = result.rank })
  end
  return best and tr("best_score", { score = format.number(best.score) }) or ""
end

---@param width number
---@param height number
local function paint_duck(width, height)
  draw.circle(width / 2, height / 2, height / 2, { color = "#bfe6ff", to_color = "#e9f7ff" })
  local still = {}
  for slot, id in pairs(run.options().outfit or {}) do
    still[slot] = slot ~= "trail" and id or nil
  end
  stage.paint_portrait(still, width, height, not scene.data().rank and "hurt" or nil)
end

---@return string
local function daily_title()
  return tr("hud_daily", { name = tr("daily_run"), date = state.date })
end

---@param result table
---@return ui.Widget
local function headline(result)
  local score = format.number(result.score)
  return ui.row({
    grow = 1,
    width = 0,
    gap = 16,
    justify = "center",
    ui.canvas({ width = 150, height = 150, draw = paint_duck }),
    ui.column({
      min_width = 300,
      align = "center",
      gap = 2,
      ui.label({ text = tr("game_over"), style = "heading" }),
      state.date ~= nil and ui.label({ id = "date", text = daily_title(), style = "caption" }),
      ui.label({ id = "score", text = score, size = math.min(72, 520 / #score), weight = 900 }),
      ui.label({
        id = "standing",
        text = standing(result),
        size = 20,
        weight = 800,
        tone = result.rank and "normal" or "muted",
        background = result.rank and "sunshine",
        padding = { 5, 18 },
        radius = 18,
      }),
    }),
  })
end

---@param result table
---@return ui.Widget
local function figures(result)
  local grid = { columns = 6, gap = 8 }
  for index, figure in ipairs({
    { "distance", stats.text("duck:distance", result.distance) },
    { "time", format.duration(result.time) },
    { "level", format.number(result.level) },
    { "coins", format.number(result.coins) },
    { "enemies", format.number(result.enemies) },
    { "bosses", format.number(result.bosses) },
  }) do
    grid[index] = parts.figure(figure[1], figure[2], tr("over_" .. figure[1]))
  end
  return ui.grid(grid)
end

function over.screen()
  local result = scene.data()
  local first, others = menus.buttons("over")
  return ui.dialog({
    width = 1120,
    gap = 12,
    padding = 20,
    on_cancel = result.settled and menus.leave_game_over or nil,
    ui.row({
      gap = 16,
      headline(result),
      ui.panel({
        style = "inset",
        width = 520,
        padding = { 8, 16, 12, 16 },
        mission_list.summary(state.missions),
      }),
    }),
    figures(result),
    ui.column({
      gap = 10,
      enabled = result.settled == true,
      first,
      menus.grid(GRID, others, menus.widgets("over")),
    }),
  })
end

return over
