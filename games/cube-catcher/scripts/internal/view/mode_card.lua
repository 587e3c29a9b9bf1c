-- A way to play, on the main menu: its button, a few words, and the best score with its stars.

local board = require("internal.board")
local daily = require("base:daily")
local mode = require("mode")
local solid = require("internal.view.solid")
local star = require("internal.view.star")
local stars = require("internal.stars")

local STAR_RADIUS, STAR_PITCH = 19, 46
local STARS_HEIGHT = 42

local mode_card = {}

---@param rules table
---@param best integer
---@return ui.Widget
local function star_row(rules, best)
  local count, earned = #stars.scores(rules), stars.earned(rules, best)
  return ui.canvas({
    height = STARS_HEIGHT,
    draw = function(width, height)
      for index = 1, count do
        local x = width / 2 + (index - (count + 1) / 2) * STAR_PITCH
        star.draw(x, height / 2 + 1, STAR_RADIUS, index <= earned and 1 or 0)
      end
    end,
  })
end

---@param id string The mode's.
---@param rules table
---@return ui.Widget[]
local function record(id, rules)
  local best = board.best(id)
  local text = best > 0 and tr("best_is", { score = best }) or tr("no_best")
  return {
    star_row(rules, best),
    ui.label({ id = "best_" .. id, text = text, size = 18, weight = 800, align = "center" }),
  }
end

---A cube in each of the colours, for a mode that has no score to show.
---@param width number
---@param height number
local function paint_cubes(width, height)
  local colors = defs.feel.main.rainbow
  for index, color in ipairs(colors) do
    local x = width / 2 + (index - (#colors + 1) / 2) * 38
    local y = height / 2 + 8 * math.sin(2 * scene.time() + index)
    solid.draw(x, y, { size = 23, colors = { color }, axis = 60 * index, turn = 50 * scene.time() })
  end
end

---The few words under a mode's button. For a daily one, they give the date.
---@param def table
---@return string?
function mode_card.summary(def)
  if def.daily then
    local date = daily.today()
    return date and tr("daily_summary", { date = date })
  end
  return def.summary and tr(def.summary)
end

---@param button ui.ButtonProps That of a menu item which starts a mode.
---@return ui.Widget
function mode_card.widget(button)
  local id = mode.short(button.value or mode.DEFAULT)
  local def = defs.modes[id]
  button.style, button.size = "primary", "large"
  button.padding = { 0, 10 }
  return ui.panel({
    style = "inset",
    padding = 10,
    gap = 6,
    ui.button(button),
    ui.label({
      text = mode_card.summary(def) or "",
      style = "caption",
      align = "center",
      margin = { 4, 0, 0, 0 },
    }),
    def.board and record(id, defs.rules[def.rules]) or ui.canvas({ height = 70, draw = paint_cubes }),
  })
end

return mode_card
