-- The slider for the size of new bombs.

local controls = require("internal.controls")

local widget = {}

---@return ui.Widget
function widget.screen()
  local setting, size = defs.settings.bomb_size, state.controls.bomb_size
  return ui.column({
    width = 200,
    ui.row({
      justify = "space_between",
      padding = { 0, 4 },
      ui.label({ text = tr("bomb_size"), size = 15, weight = 700 }),
      ui.label({ text = tr("percent", { value = math.round(size * 100) }), size = 15, tone = "muted" }),
    }),
    ui.slider({
      id = "bomb_size",
      height = 26,
      value = size,
      min = setting.min,
      max = setting.max,
      step = setting.step,
      on_change = controls.set_bomb_size,
    }),
  })
end

return widget
