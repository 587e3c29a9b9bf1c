-- Shows the latest flight again.

---@type MenuScript
local item = {}

function item.click()
  run.watch()
end

return item
