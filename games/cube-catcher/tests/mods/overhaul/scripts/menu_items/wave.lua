local wave = {}

function wave.is_shown()
  return not state.has_waved
end

function wave.click()
  state.has_waved = true
end

return wave
