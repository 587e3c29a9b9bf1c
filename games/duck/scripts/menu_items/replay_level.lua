-- Practises the level that the latest flight reached.

local modes = require("modes")

---@type MenuScript
local item = {}

function item.click()
  modes.practise(state.level)
end

return item
