-- Takes the second duck out of the paused flight.

local item = {}

---@return boolean
function item.is_shown()
  return state.has_second == true
end

function item.click()
  scene.pop("second_leaves")
end

return item
