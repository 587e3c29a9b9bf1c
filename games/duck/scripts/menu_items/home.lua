-- Goes Home, and leaves any flight.

local flow = require("internal.screens.flow")

---@type MenuScript
local item = {}

function item.click()
  flow.home()
end

return item
