-- The module that a definition's `script` field names, which is how a game calls a mod's code. A mod that is switched
-- off has no modules, though its definitions and patches stay.

local script_paths = require("internal.script_paths")

---@class ScriptedDef
---@field script? string
---@field fallback? string The module to use while the mod that `script` is from is switched off.

local def_scripts = {}

---The module that a field with `script: FOLDER` names.
---@param name string? The field's value.
---@param folder string The folder under `scripts/` that the kind gives for the field.
---@return table? module Nil when there is no name, or its mod is switched off.
function def_scripts.find(name, folder)
  local path = script_paths.of(name, folder)
  return path and require(path)
end

---The module of a definition's `script`, or else that of its `fallback`.
---@param def ScriptedDef
---@param folder string
---@return table?
function def_scripts.module(def, folder)
  return def_scripts.find(def.script, folder) or def_scripts.find(def.fallback, folder)
end

---Whether a definition came with its script from a mod that is switched off, and so should be left out. One that the
---mod only patched is not: it goes on without the script.
---@param id string The definition's full id.
---@param def ScriptedDef
---@param folder string
---@return boolean
function def_scripts.is_off(id, def, folder)
  local is_own_script = def.script ~= nil and def.script:match("^[^:]*:") == id:match("^[^:]*:")
  return is_own_script and def_scripts.module(def, folder) == nil
end

---Calls a function of a definition's module, if it has one of that name.
---@param def ScriptedDef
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
