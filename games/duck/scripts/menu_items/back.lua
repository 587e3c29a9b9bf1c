-- Closes the screen, and goes back to the one under it.

---@type MenuScript
local item = {}

function item.click()
  scene.pop()
end

return item
