-- The end screen of a lock. The lock stays where it was, and any tap starts the next try or the next level.
--
-- Its data has `started_at`, the game's clock as this scene took over, so that no animation jumps.

local backdrop = require("view.backdrop")
local bursts = require("view.bursts")
local collection = require("view.collection")
local dial = require("view.dial")
local dots = require("internal.dots")
local hud_parts = require("view.hud_parts")
local levels = require("internal.levels")
local lock = require("view.lock")
local menu = require("base:menu")
local menus = require("internal.menus")
local mode = require("mode")
local palette = require("view.palette")
local saved_locks = require("internal.saved_locks")
local screen_parts = require("base:screen_parts")
local target = require("view.target")
local timing = require("view.timing")

local SIDE_WIDTH, SIDE_MARGIN, SIDE_TOP = 300, 44, 290
local MOST_BUTTONS = 5

---@class LockResults: Scene
local results = { transition = "none" }

local function to_menu()
  scene.pop()
end

function results.enter(data)
  if levels.is_lock_open() then
    bursts.all_round("confetti", "perfect")
  else
    data.is_closest = saved_locks.count_failure()
  end
end

function results.input(event)
  if event.type == "press" and event.action == "tap" then
    mode.start(mode.latest())
  end
end

function results.draw(now)
  local colors = palette.of(state.level)
  local game_time = scene.data().started_at + now
  local x, y = dial.center()
  backdrop.draw(colors, game_time, 0)
  draw.group({ x = x, y = y }, function()
    lock.draw(colors.ring, 0, game_time)
    if not levels.is_lock_open() then
      target.draw(game_time, colors.dot)
      dial.bar(state.bar, 0, "hurt")
    end
  end)
end

---@return string
local function outcome_words()
  if levels.is_lock_open() then
    return tr("perfect_share", { perfect = timing.count_perfect(state.errors), taps = #state.errors })
  end
  local saved = saved_locks.get(state.mode)
  if saved.tries <= 1 then
    return tr("first_try")
  end
  return tr(
    scene.data().is_closest and "closest_yet" or "closest_try",
    { tries = saved.tries, left = saved.fewest_left }
  )
end

---@return ui.Widget
local function summary()
  return ui.column({
    left = SIDE_MARGIN,
    top = SIDE_TOP,
    width = SIDE_WIDTH,
    gap = 4,
    ui.label({
      id = "level",
      text = tr("level", { level = state.level }),
      size = 36,
      weight = 800,
      align = "center",
    }),
    ui.label({
      id = "outcome",
      text = outcome_words(),
      size = 18,
      weight = 600,
      color = "perfect",
      align = "center",
    }),
    collection.widget(),
  })
end

---@return ui.Widget
local function failure_text()
  local x, y = dial.center()
  return ui.column({
    left = x - 140,
    top = y - 92,
    width = 280,
    align = "center",
    ui.label({ text = tr("to_go"), color = "mist", size = 15, weight = 700, spacing = 4 }),
    ui.row({ height = 116, ui.label({ id = "score", text = state.lock.left, size = 104, weight = 800 }) }),
    ui.label({
      id = "reason",
      text = tr(state.last_miss or "jammed"),
      color = "hurt",
      size = 18,
      weight = 700,
    }),
  })
end

---How to play the kind of dot that has jammed the lock.
---@return ui.Widget|false
local function advice()
  local def = dots.current()
  return def.hint ~= nil
    and ui.row({
      left = 0,
      right = 0,
      bottom = 12,
      justify = "center",
      hud_parts.pill({ id = "footer", text = tr(def.hint), color = def.color }),
    })
end

---@return ui.Widget
local function buttons()
  local name = levels.is_lock_open() and "opened" or "jammed"
  local list = menus.buttons(name)
  local widgets = menus.widgets(name)
  local fits = #list <= MOST_BUTTONS and #widgets == 0
  return ui.column({
    right = SIDE_MARGIN,
    top = SIDE_TOP,
    bottom = 24,
    width = SIDE_WIDTH,
    fits and menu.buttons(list) or screen_parts.scrolling({ menu.buttons(list), widgets }),
  })
end

function results.screen()
  return ui.column({
    width = "100%",
    height = "100%",
    on_cancel = to_menu,
    summary(),
    not levels.is_lock_open() and { failure_text(), advice() },
    buttons(),
  })
end

return results
