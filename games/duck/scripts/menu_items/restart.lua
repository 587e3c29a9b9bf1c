-- Practice starts its level again, and anything else is a new flight.

local modes = require("modes")

---@type MenuScript
local item = {}

function item.click()
  if run.options().practice then
    modes.practise(state.first_level)
  else
    modes.start()
  end
end

return item
