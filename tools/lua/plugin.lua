-- Teaches lua-language-server what `require` means in a pack: "name", "folder.name" or "pack:name".

---Two packs may each have a module of one name, so a bare name is prefixed with its own pack's folder.
---@param uri string
---@param text string
function OnSetText(uri, text)
  local folder = uri:match("^(.*)/scripts/")
  local edits = {}
  for place in text:gmatch('require%("()[%w_.-]+"%)') do
    edits[#edits + 1] = folder and { start = place, finish = place - 1, text = folder .. ":" }
  end
  return edits[1] and edits
end

---@param root string The workspace's URI.
---@param name string
---@return string[]?
function ResolveRequire(root, name)
  local pack, path = name:match("^(.+):(.+)$")
  if not pack then
    return nil
  end
  local folder = pack:find("/") and pack or pack == "base" and root or root .. "/games/" .. pack
  return { folder .. "/scripts/" .. path:gsub("%.", "/") .. ".lua" }
end
