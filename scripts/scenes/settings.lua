-- The settings screen: a row for each `settings` definition of every pack.

local menu = require("menu")
local settings = require("settings")

local CONTROL_WIDTH = 220
local ROW_HEIGHT = 48

---@type Scene
local screen = { overlay = true }

---@return string[] ids In the order of their rows.
local function shown_settings()
  local ids = {}
  for id, definition in pairs(defs.settings) do
    if not definition.hidden then
      ids[#ids + 1] = id
    end
  end
  table.sort(ids, function(a, b)
    local order_a, order_b = defs.settings[a].order, defs.settings[b].order
    return order_a < order_b or (order_a == order_b and a < b)
  end)
  return ids
end

---@param definition table
---@param props table
---@return ui.Widget[]
local function slider(definition, props)
  props.min, props.max, props.step = definition.min, definition.max, definition.step
  local is_share = definition.min == 0 and definition.max == 1
  local reading = is_share and tr("percent", { value = math.round(props.value * 100) })
    or ("%.4g"):format(props.value)
  return { ui.label({ text = reading, tone = "muted" }), ui.slider(props) }
end

---@param definition table
---@param props table
---@return ui.Widget
local function dropdown(definition, props)
  props.options = {}
  for index, choice in ipairs(definition.choices) do
    props.options[index] = { text = tr(choice.name), value = choice.id }
  end
  return ui.dropdown(props)
end

---@param id string
---@return ui.Widget
local function row(id)
  local definition = defs.settings[id]
  local props = {
    id = id,
    value = settings.get(id),
    on_change = function(value)
      settings.set(id, value)
    end,
  }
  if type(definition.default) == "boolean" then
    props.text, props.height = tr(definition.name), ROW_HEIGHT
    return ui.toggle(props)
  end

  props.width = CONTROL_WIDTH
  local control
  if definition.choices then
    control = dropdown(definition, props)
  elseif type(definition.default) == "number" then
    control = slider(definition, props)
  else
    props.max_length = definition.max_length
    control = ui.text_field(props)
  end
  return ui.row({
    min_height = ROW_HEIGHT,
    gap = 12,
    ui.label({ text = tr(definition.name), grow = 1 }),
    control,
  })
end

local function close()
  scene.pop()
end

function screen.screen()
  local _, height = system.size()
  local rows = { id = "rows", gap = 4, max_height = height * 0.62 }
  for index, id in ipairs(shown_settings()) do
    rows[index] = row(id)
  end
  return menu.dialog({
    title = tr("settings"),
    sprite = "icon_settings",
    on_cancel = close,
    buttons = { { id = "back", text = tr("back"), sprite = "icon_back", on_click = close } },
    ui.scroll(rows),
  })
end

return screen
