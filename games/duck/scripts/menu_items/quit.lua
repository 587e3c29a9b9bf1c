-- Closes the game.

local record = require("internal.record")

---@type MenuScript
local item = {}

function item.click()
  record.quit()
end

return item
