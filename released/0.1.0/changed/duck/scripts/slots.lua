-- Places on the screens for mods' widgets, which are `screen_widgets` definitions.

local slots = {}

---The widgets that mods have put on a screen, in order.
---@param place string
---@return ui.Widget[]
function slots.widgets(place)
  local all, ids = defs.screen_widgets, {}
  for id, definition in pairs(all) do
    if definition.place == place then
      ids[#ids + 1] = id
    end
  end
  table.sort(ids, function(a, b)
    return all[a].order < all[b].order or (all[a].order == all[b].order and a < b)
  end)

  local widgets = {}
  for _, id in ipairs(ids) do
    -- A mod that is switched off has no modules.
    local module = require((all[id].script:gsub(":", ":widgets.")))
    widgets[#widgets + 1] = module and module.screen() or nil
  end
  return widgets
end

return slots
