-- The first page of the settings: a row for each `settings` definition of every pack.

local catalog = require("internal.catalog")
local settings = require("settings")

local CONTROL_WIDTH = 320
local ROW_HEIGHT = 48

local general = {}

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
  local kind = definition.choices_from
  if kind then
    for index, id in ipairs(catalog.list(kind)) do
      props.options[index] = { text = catalog.name(kind, id), value = id }
    end
  else
    for index, choice in ipairs(definition.choices) do
      props.options[index] = { text = tr(choice.name), value = choice.id }
    end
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
  if definition.choices or definition.choices_from then
    control = dropdown(definition, props)
  elseif type(definition.default) == "number" then
    control = slider(definition, props)
  else
    props.max_length, props.placeholder = definition.max_length, tr(definition.name)
    control = ui.text_field(props)
  end
  return ui.row({
    min_height = ROW_HEIGHT,
    gap = 12,
    ui.label({ text = tr(definition.name), grow = 1 }),
    control,
  })
end

---@param height number The most that it may take.
---@return ui.Widget
function general.page(height)
  local rows = { id = "rows", gap = 4, max_height = height }
  local shown = catalog.list("settings", function(definition)
    return not definition.hidden
  end)
  for index, id in ipairs(shown) do
    rows[index] = row(id)
  end
  return ui.scroll(rows)
end

return general
