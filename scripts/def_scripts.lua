-- The module that a definition's `script` field names, which is how a game calls a mod's code.

local def_scripts = {}

---@param def { script: string? }
---@param folder string The folder under `scripts/` that the kind gives for the field.
---@return table? module Nil when there is no script, or its mod is switched off.
function def_scripts.module(def, folder)
  if not def.script then
    return nil
  end
  local name = def.script:gsub(":", ":" .. folder .. ".")
  return require(name)
end

---Whether a definition has a script whose mod is switched off.
---@param def { script: string? }
---@param folder string
---@return boolean
function def_scripts.is_off(def, folder)
  return def.script ~= nil and def_scripts.module(def, folder) == nil
end

---Calls a function of that module, if it has one of that name.
---@param def { script: string? }
---@param folder string
---@param name string
---@param ... any
---@return any result
function def_scripts.call(def, folder, name, ...)
  local module = def_scripts.module(def, folder)
  if module and module[name] then
    return module[name](...)
  end
  return nil
end

return def_scripts
