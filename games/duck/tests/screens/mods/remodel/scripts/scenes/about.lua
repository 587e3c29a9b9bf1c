-- A screen with nothing but a way back.

local about = {}

function about.screen()
  return ui.button({ text = "Done", on_click = scene.pop })
end

return about
