-- A button that can be rung once.

local bell = {}

function bell.is_shown()
  return not state.rung
end

function bell.click()
  state.rung = true
end

return bell
