-- The logo, the games, and the way to the settings, the mods and out.

local backdrop = require("backdrop")
local cards = require("cards")
local settings = require("base:settings")

local LIGHT_FADE = 0.5

---@type Scene
local lobby = {}

---The colour that the room is lit with, on its way to that of the last card pointed at.
---@param now number
---@return string
local function light(now)
  local fade = scene.data().light
  return draw.mix(fade.from, fade.to, tween.ease("out_quad", (now - fade.time) / LIGHT_FADE))
end

---@type CardHandlers
local handlers = {
  pick = function(game)
    sound.play("insert_coin")
    system.launch(game.id)
  end,
  point_at = function(game)
    scene.data().light = { from = light(scene.time()), to = game.color or "neon", time = scene.time() }
  end,
}

function lobby.enter(data)
  local first = system.games()[1]
  data.light = { from = "neon", to = first and first.color or "neon", time = 0 }
  sound.set_music("lobby")
end

function lobby.draw(now)
  backdrop.draw(light(now), now)
end

function lobby.screen()
  local games = system.games()
  return ui.column({
    width = "100%",
    height = "100%",
    padding = { 24, 0 },
    align = "center",
    ui.image({ sprite = "logo", width = 440, height = 110 }),
    ui.label({ text = tr("pick"), tone = "muted", size = 15, weight = 700, spacing = 5 }),
    ui.column({
      grow = 1,
      justify = "center",
      #games > 0 and cards.shelf(games, handlers) or ui.label({ text = tr("no_games") }),
    }),
    ui.row({
      left = 24,
      top = 24,
      gap = 12,
      ui.button({
        id = "settings",
        text = tr("settings"),
        sprite = "base:icon_settings",
        size = "small",
        value = { backup = false, online = true },
        on_click = settings.open,
      }),
      ui.button({
        id = "mods",
        text = tr("base:mods"),
        sprite = "base:icon_mods",
        size = "small",
        on_click = system.open_mods,
      }),
    }),
    ui.button({
      id = "quit",
      text = tr("quit"),
      sprite = "base:icon_quit",
      size = "small",
      right = 24,
      top = 24,
      on_click = system.quit,
    }),
  })
end

return lobby
