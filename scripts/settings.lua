-- The player's settings: one saved value for each `settings` definition.

local check = require("internal.check")
local overrides = require("internal.overrides")
local saved = require("internal.saved")
local screen_data = require("internal.screen_data")
local text = require("internal.text")

---The most that a text field holds.
local MAX_CHARACTERS = 2000

local settings = { MAX_CHARACTERS = MAX_CHARACTERS }

---@param id string
---@return string full_id
---@return table definition
local function find(id)
  local full_id = check.type(id, "string", "id"):find(":", 1, true) and id or "base:" .. id
  local definition = defs.settings[full_id]
  if not definition then
    error(
      ("there is no setting %q; name a game's or a mod's own as \"pack:id\""):format(check.describe(id)),
      3
    )
  end
  return full_id, definition
end

---The nearest thing to `value` that a setting can hold, or nil when there is none.
---@param definition table
---@param value any
---@return any
local function fit(definition, value)
  if type(value) ~= type(definition.default) or value ~= value then
    return nil
  elseif definition.choices_from then
    local choices = defs[definition.choices_from] or {}
    return type(value) == "string" and value:find(":", 1, true) and choices[value] and value or nil
  elseif definition.choices then
    for _, choice in ipairs(definition.choices) do
      if choice.id == value then
        return value
      end
    end
    return nil
  elseif type(value) == "number" then
    return math.max(definition.min, math.min(definition.max, value))
  elseif type(value) == "string" then
    return text.tidy(value, math.min(definition.max_length, MAX_CHARACTERS))
  end
  return value
end

---A setting's value. What was saved under an older definition, and no longer fits, reads as the default.
---@param id string One of base's, such as `"volume"`, or `"pack:id"`.
---@return any
function settings.get(id)
  local full_id, definition = find(id)
  local value = fit(definition, saved.read(save, "settings")[full_id])
  if value == nil then
    return definition.default
  end
  return value
end

---Changes and saves a setting, and announces `base:setting_changed`.
---@param id string
---@param value boolean|number|string
function settings.set(id, value)
  local full_id, definition = find(id)
  local fitted = fit(definition, value)
  if fitted == nil then
    error(("the setting %q cannot be %s"):format(id, check.describe(value)), 2)
  end
  if fitted ~= settings.get(id) then
    overrides.write("settings", full_id, fitted)
    emit("setting_changed", { id = full_id, value = fitted })
  end
end

---@class SettingsOptions: ExitOptions
---@field backup? boolean False leaves out export and import.
---@field online? boolean True shows the server's address, also in a game that declares no `boards`.

---Opens the settings screen over the present scene.
---@param options? SettingsOptions
function settings.open(options)
  scene.push("settings", screen_data.settings(check.type(options or {}, "table", "options")))
end

return settings
