-- The player's settings and controls that a mod has changed, with what they were before. They come back if the mod is
-- switched off in play, unless someone else has changed them since.

local binding_keys = require("internal.binding_keys")
local saved = require("internal.saved")

local overrides = {}

---Writes a setting or an action's buttons to the save.
---@param section "settings"|"bindings"
---@param id string
---@param value any
function overrides.write(section, id, value)
  local values, mod = saved.write(save, section), system.calling_mod()
  -- In base's own screens it is the player who chooses, whoever opened them.
  local is_players = not mod or (scene.name() or ""):find("^base:") ~= nil
  if is_players or (mod and id:sub(1, #mod + 1) == mod .. ":") then
    saved.read(saved.read(state, "overrides"), section)[id] = nil
  else
    local noted = saved.write(saved.write(state, "overrides"), section)
    noted[id] = noted[id] or { before = values[id] }
    noted[id].mod = mod
  end
  values[id] = value
end

---Puts back what some mods have changed.
---@param is_gone fun(mod: string): boolean
function overrides.drop_mods(is_gone)
  for section, noted in pairs(saved.read(state, "overrides")) do
    for id, override in pairs(noted) do
      if is_gone(override.mod) then
        noted[id] = nil
        saved.write(save, section)[id] = override.before
        local action, player = binding_keys.read(id)
        if section == "bindings" and action then
          input.bind(action, nil, player)
        end
      end
    end
  end
end

return overrides
