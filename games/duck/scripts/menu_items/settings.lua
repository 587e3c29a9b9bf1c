-- Opens the settings. Their way back is called Home on Home, and the pause menu offers both.

local settings = require("base:settings")

---@type MenuScript
local item = {}

function item.click(definition)
  local is_home = scene.name() == "duck:home"
  local home = { id = "home", text = tr("home"), sprite = "base:icon_home" }
  settings.open({ back = not is_home, buttons = (is_home or definition.menu == "pause") and { home } or nil })
end

return item
