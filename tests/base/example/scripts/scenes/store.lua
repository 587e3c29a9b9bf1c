local store = require("base:store")

local screen = { enter = store.reset }

function screen.screen()
  return store.screen({
    preview = ui.label({ text = "Wearing " .. (store.preview().hat or "nothing") }),
    buttons = { ui.button({ text = "Back", on_click = scene.pop }) },
    on_cancel = scene.pop,
  })
end

return screen
