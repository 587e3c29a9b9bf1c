-- Home: the title, the duck as it is dressed, and the way to every other screen.

local flow = require("internal.screens.flow")
local format = require("base:format")
local parts = require("internal.screens.parts")
local scores = require("base:scores")
local settings = require("base:settings")
local shop = require("base:shop")
local slots = require("slots")
local stage = require("internal.screens.stage")
local wallet = require("base:wallet")

local PERCH = { x = 960, y = 370, scale = 3 }

---@type Scene
local home = { input = flow.input }

local function open_settings()
  settings.open({ back = false, buttons = { { id = "home", text = tr("home"), sprite = "base:icon_home" } } })
end

---@param name string
local function go(name)
  scene.switch(name)
end

function home.enter()
  sound.set_music("home")
end

function home.tick()
  stage.tick_trail(shop.outfit(), PERCH)
end

function home.draw(now)
  local worn = shop.outfit()
  stage.draw_backdrop(worn)
  stage.draw_duck(worn, PERCH, now)
end

function home.screen()
  local best = scores.list(flow.BOARD)[1]
  local clock = tr("since_launch", { time = format.duration(system.time()) })
  return ui.stack({
    width = "100%",
    height = "100%",
    ui.column({
      left = 80,
      top = 0,
      bottom = 50,
      width = 560,
      gap = 20,
      justify = "center",
      ui.image({ id = "title", sprite = "title", height = 220 }),
      ui.panel({
        margin = { 0, 30 },
        padding = 20,
        parts.main_button("start_game", flow.play),
        ui.grid({
          parts.button("customize", go, { value = "store" }),
          parts.button("high_scores", go, { value = "high_scores" }),
          parts.button("settings", open_settings),
          parts.button("stats", go, { value = "stats" }),
          slots.widgets("home"),
        }),
      }),
    }),
    ui.row({
      right = 24,
      top = 20,
      gap = 12,
      best ~= nil and parts.pill(
        "best",
        "base:icon_trophy",
        tr("best_score", { score = format.number(best.score) }),
        "ink"
      ),
      parts.pill("wallet", "base:icon_coin", format.number(wallet.coins())),
    }),
    ui.row({
      left = 24,
      right = 24,
      bottom = 16,
      justify = "space_between",
      parts.pill("since_launch", "icon_clock", clock, "ink"),
      parts.button("quit_game", system.quit, { size = "small" }),
    }),
  })
end

return home
