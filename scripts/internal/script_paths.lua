-- What `require` is given for a module that a definition names.

local script_paths = {}

---@param name string? The value of a field with `script: FOLDER`.
---@param folder string
---@return string? path Nil when there is no name.
function script_paths.of(name, folder)
  return name and (name:gsub(":", ":" .. folder .. ".")) or nil
end

return script_paths
