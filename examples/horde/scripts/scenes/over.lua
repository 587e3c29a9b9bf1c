-- How the night went. Its data is the run's result.

local format = require("base:format")
local menu = require("base:menu")

local over = { overlay = true }

local function play_again()
  run.start("play", run.options())
end

---@param name string One of the `strings`.
---@param value string|number
---@return ui.Widget
local function line(name, value)
  return ui.row({
    ui.label({ text = tr(name), style = "heading", tone = "muted" }),
    ui.spacer(),
    ui.label({ text = value, style = "heading", color = "gold" }),
  })
end

function over.enter()
  save.best = math.max(save.best or 0, scene.data().defeated)
end

function over.screen()
  local result = scene.data()
  return ui.dialog({
    width = 560,
    ui.label({
      text = tr(result.won and "won" or "lost"),
      style = "title",
      color = result.won and "lime" or "red",
      align = "center",
    }),
    line("time", format.duration(result.seconds)),
    line("reached", result.level),
    line("defeated", format.number(result.defeated)),
    ui.label({ text = tr("best", { count = format.number(save.best) }), tone = "muted", align = "center" }),
    menu.buttons({
      { text = tr("again"), on_click = play_again },
      { text = tr("main_menu"), value = "title", on_click = scene.reset },
    }),
  })
end

return over
