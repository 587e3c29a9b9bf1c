-- Takes two taps.

local shell = {}

function shell.hit()
  state.is_cracked = not state.is_cracked
  return not state.is_cracked
end

function shell.draw()
  draw.arc(0, 0, 50, 0, 360, { width = state.is_cracked and 2 or 8 })
end

return shell
