local menu = require("base:menu")
local scores = require("base:scores")
local settings = require("base:settings")

local pause = { overlay = true }

local function close()
  scene.pop()
end

function pause.screen()
  return menu.dialog({
    title = "Paused",
    on_cancel = close,
    menu.buttons({
      { text = "Resume", sprite = "base:icon_play", on_click = close },
      { text = "Scores", sprite = "base:icon_trophy", value = "main", on_click = scores.open },
      { text = "Store", value = "store", on_click = scene.push },
      { text = "Settings", sprite = "base:icon_settings", on_click = settings.open },
    }),
  })
end

return pause
