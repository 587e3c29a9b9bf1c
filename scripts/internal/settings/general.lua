-- The first page of the settings: a row for each `settings` definition of every pack, then the language and the latency.

local catalog = require("internal.catalog")
local lists = require("internal.lists")
local pages = require("internal.pages")
local settings = require("settings")
local text = require("internal.text")

local CONTROL_WIDTH = 320
local ROW_HEIGHT = 48
local LATENCY = "base:latency"
---What a slider and a dropdown can hold.
local MAX_VALUE, MIN_STEP, MAX_OPTIONS = 1e15, 1e-9, 500

local general = {}

---@param definition table
---@param props table
---@return ui.Widget[]
local function slider(definition, props)
  props.min = math.clamp(definition.min, -MAX_VALUE, MAX_VALUE)
  props.max = math.clamp(definition.max, props.min, MAX_VALUE)
  props.value = math.clamp(props.value, props.min, props.max)
  if definition.step and definition.step >= MIN_STEP then
    props.step = math.min(definition.step, MAX_VALUE)
  end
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
      props.options[index] = { text = text.shown(tr(choice.name)), value = choice.id }
    end
  end
  props.options = lists.slice(props.options, 1, MAX_OPTIONS)
  return ui.dropdown(props)
end

---@param id string
---@return ui.Widget
local function row(id)
  local definition = defs.settings[id]
  local name = text.shown(tr(definition.name))
  local props = {
    id = id,
    value = settings.get(id),
    on_change = function(value)
      settings.set(id, value)
    end,
  }
  if type(definition.default) == "boolean" then
    props.text, props.height = name, ROW_HEIGHT
    return ui.toggle(props)
  end

  props.width = CONTROL_WIDTH
  local control
  if definition.choices or definition.choices_from then
    control = dropdown(definition, props)
  elseif type(definition.default) == "number" then
    control = slider(definition, props)
  else
    props.max_length = math.min(definition.max_length, settings.MAX_CHARACTERS)
    props.value = text.tidy(props.value, settings.MAX_CHARACTERS)
    props.placeholder = name
    control = ui.text_field(props)
  end
  return ui.row({
    min_height = ROW_HEIGHT,
    gap = 12,
    ui.label({ text = name, grow = 1 }),
    control,
  })
end

---The runtime keeps the language, as it is the same in every game.
---@return ui.Widget?
local function language_row()
  local language = system.language()
  return language
    and ui.row({
      min_height = ROW_HEIGHT,
      gap = 12,
      ui.label({ text = tr("language"), grow = 1 }),
      ui.button({
        id = "language",
        text = language.name,
        sprite = "icon_language",
        size = "small",
        width = CONTROL_WIDTH,
        on_click = system.choose_language,
      }),
    })
end

local function measure_latency()
  scene.push("latency")
end

---Only a game that reads the music's clock needs it. An older recording's keys and clicks were made without it.
---@return ui.Widget?
local function latency_row()
  local definition = defs.settings[LATENCY]
  if definition.hidden or not sound.uses_latency() or not rawget(sound, "set_latency") then
    return nil
  end
  local value = settings.get(LATENCY)
  local _, control = unpack(slider(definition, {
    id = LATENCY,
    value = value,
    width = CONTROL_WIDTH,
    on_change = function(milliseconds)
      settings.set(LATENCY, milliseconds)
    end,
  }))
  return ui.row({
    min_height = ROW_HEIGHT,
    gap = 12,
    ui.label({ text = text.shown(tr(definition.name)) }),
    ui.button({ id = "measure", text = tr("latency_measure"), size = "small", on_click = measure_latency }),
    ui.row({
      grow = 1,
      justify = "end",
      ui.label({ text = tr("latency_value", { value = math.round(value) }), tone = "muted" }),
    }),
    control,
  })
end

---@param height number The most that it may take.
---@return ui.Widget
function general.page(height)
  local rows = { id = "rows", gap = 4, max_height = height }
  local ids = catalog.list("settings", function(definition)
    if definition == defs.settings[LATENCY] then
      return false
    end
    return not definition.hidden or (definition == defs.settings.rumble and next(defs.rumbles) ~= nil)
  end)
  local shown, page_buttons = pages.cut(ids, scene.data().list_page, pages.turn)
  for index, id in ipairs(shown) do
    rows[index] = row(id)
  end
  rows[#rows + 1] = language_row()
  rows[#rows + 1] = latency_row()
  rows[#rows + 1] = page_buttons
  return ui.scroll(rows)
end

return general
