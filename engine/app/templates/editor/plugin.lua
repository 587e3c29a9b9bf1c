-- Tells lua-language-server which file `require("pack:name")` means.

local OWN_PACK = "$id"

---@param root string The workspace's URI.
---@param name string
---@return string[]?
function ResolveRequire(root, name)
  local pack, module = name:match("^(.+):(.+)$")
  if not pack then
    return nil
  end
  local folder = pack == OWN_PACK and "scripts" or ".coinop-editor/lua/packs/" .. pack
  local path = (folder .. "/" .. module:gsub("%.", "/")):gsub("[\128-\255]", function(byte)
    return ("%%%02X"):format(byte:byte())
  end)
  return { root .. "/" .. path .. ".lua" }
end
