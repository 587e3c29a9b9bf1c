-- The strip of four controls along the bottom of free play.

local controls = require("internal.controls")

local dock = {}

---@return ui.Option[]
local function paints()
  local options = {}
  for index, id in ipairs(controls.choices("paints")) do
    options[index] = { text = tr(defs.paints[id].name), value = id, color = defs.paints[id].color }
  end
  return options
end

---@return ui.Widget
local function bomb_size()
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

---@param margin number Pixels from the corner of the screen.
---@return ui.Widget
function dock.widget(margin)
  return ui.panel({
    id = "dock",
    right = margin,
    bottom = margin,
    padding = { 8, 18, 8, 8 },
    ui.row({
      gap = 20,
      ui.dropdown({
        id = "paint",
        width = 180,
        height = 44,
        options = paints(),
        value = controls.existing("paints", state.controls.paint),
        on_change = controls.set_paint,
      }),
      ui.button({
        id = "change_background",
        text = tr("change_background"),
        height = 44,
        on_click = controls.next_background,
      }),
      bomb_size(),
      ui.toggle({
        id = "bombs",
        text = tr("bombs"),
        style = "checkbox",
        height = 44,
        value = state.controls.bombs,
        on_change = controls.set_bombs,
      }),
    }),
  })
end

return dock
