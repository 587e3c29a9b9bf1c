-- Reads and writes the sections of Duck's own save. A value of the wrong type, as in an edited file, counts as missing.

local saved = {}

---The entries of a section that have a type, by id.
---@param section string
---@param wanted "number"|"boolean"|"string"
---@return table<string, any> copy
function saved.read(section, wanted)
  local entries = {}
  for id, value in pairs(type(save[section]) == "table" and save[section] or {}) do
    if type(id) == "string" and type(value) == wanted then
      entries[id] = value
    end
  end
  return entries
end

---One entry of a section, if it has a type.
---@param section string
---@param id string
---@param wanted "number"|"boolean"|"string"
---@return any
function saved.get(section, id, wanted)
  local value = type(save[section]) == "table" and save[section][id]
  return type(value) == wanted and value or nil
end

---@param section string
---@param id string
---@param value number|boolean|string|nil
function saved.write(section, id, value)
  if type(save[section]) ~= "table" then
    save[section] = {}
  end
  save[section][id] = value
end

return saved
