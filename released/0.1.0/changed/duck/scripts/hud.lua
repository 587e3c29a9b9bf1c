-- The places on the HUD for mods' widgets. A mod fills one with a `hud_widgets` definition.

local spawning = require("base:spawning")

local hud = {}

---The widgets that mods have put in a place, in order.
---@param place "top_left"|"top"|"top_right"|"bottom_left"|"bottom"|"bottom_right"
---@return ui.Widget[]
function hud.widgets(place)
  local widgets = {}
  for _, id in ipairs(spawning.in_order("hud_widgets")) do
    local definition = defs.hud_widgets[id]
    -- A mod that has been switched off has no modules.
    local module = definition.place == place and require((definition.script:gsub(":", ":widgets.")))
    table.insert(widgets, module and module.screen() or false)
  end
  return widgets
end

return hud
