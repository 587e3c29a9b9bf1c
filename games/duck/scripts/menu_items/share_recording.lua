-- Saves the latest flight as a replay and a GIF.

---@type MenuScript
local item = {}

function item.click()
  run.share()
end

return item
