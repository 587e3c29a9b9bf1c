-- Shows the achievements.

local achievements = require("base:achievements")

---@type MenuScript
local item = {}

function item.click()
  achievements.open()
end

return item
