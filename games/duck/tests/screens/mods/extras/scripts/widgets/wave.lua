-- A button that counts its clicks.

local wave = {}

local function count()
  state.waves = (state.waves or 0) + 1
end

function wave.screen()
  return ui.button({ text = "Wave", on_click = count })
end

return wave
