local menu = require("base:menu")

local bare = { overlay = true }

function bare.screen()
  return menu.dialog({ ui.label({ text = "Bare" }) })
end

return bare
