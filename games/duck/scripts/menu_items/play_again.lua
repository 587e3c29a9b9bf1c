-- Starts a flight in the mode of the latest one.

local modes = require("modes")

---@type MenuScript
local item = {}

function item.click()
  modes.start()
end

return item
