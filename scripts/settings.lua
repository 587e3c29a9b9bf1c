-- The player's settings: one saved value for each `settings` definition.

local text = require("internal.text")

local settings = {}

---@param id string
---@return string full_id
---@return table definition
local function find(id)
  local full_id = id:find(":", 1, true) and id or "base:" .. id
  local definition = defs.settings[full_id]
  if not definition then
    error(("there is no setting %q; name a game's or a mod's own as \"pack:id\""):format(id), 3)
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
    return value:find(":", 1, true) and defs[definition.choices_from][value] and value or nil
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
    return text.first(value, definition.max_length)
  end
  return value
end

---A setting's value. What was saved under an older definition, and no longer fits, reads as the default.
---@param id string One of base's, such as `"volume"`, or `"pack:id"`.
---@return any
function settings.get(id)
  local full_id, definition = find(id)
  local value = fit(definition, save.settings and save.settings[full_id])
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
    error(("the setting %q cannot be %s"):format(id, tostring(value)), 2)
  end
  if fitted ~= settings.get(id) then
    save.settings = save.settings or {}
    save.settings[full_id] = fitted
    emit("setting_changed", { id = full_id, value = fitted })
  end
end

---@class SettingsOptions: ExitOptions
---@field backup? boolean False leaves out export and import.
---@field online? boolean True shows the server's address, also in a game that declares no `boards`.

---Opens the settings screen over the present scene.
---@param options? SettingsOptions
function settings.open(options)
  options = options or {}
  local data =
    { back = options.back, buttons = options.buttons, backup = options.backup, online = options.online }
  scene.push("settings", data)
end

return settings
