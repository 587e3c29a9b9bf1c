-- Home: the title, the duck as it is dressed, and the way to every other screen.

local flow = require("internal.screens.flow")
local format = require("base:format")
local hud = require("hud")
local menus = require("internal.screens.menus")
local mission_list = require("internal.screens.mission_list")
local missions = require("missions")
local parts = require("internal.screens.parts")
local record = require("internal.record")
local scores = require("base:scores")
local second_player = require("internal.second_player")
local shop = require("base:shop")
local stage = require("internal.screens.stage")
local wallet = require("base:wallet")

local PERCH = { x = 900, y = 240, scale = 2.5 }
local SECOND_PERCH = { x = 720, y = 320, scale = 1.7 }
local GRID = { columns = 2, most_rows = 4, height = 270 }

---@type Scene
local home = {}

function home.input(event)
  second_player.join_on(event)
  flow.input(event)
end

function home.enter()
  sound.set_music("home")
  -- The game may have been closed or restarted in the middle of a flight.
  record.settle()
end

function home.tick()
  stage.tick_attached(shop.outfit(), PERCH)
end

function home.draw(now)
  local worn = shop.outfit()
  stage.draw_backdrop(worn)
  stage.draw_duck(worn, PERCH, now)
  if state.has_second then
    stage.draw_duck(second_player.outfit(worn), SECOND_PERCH, now + 1)
  end
end

---How a second player joins, or once they have, the button by which they leave.
---@return ui.Widget
local function second_player_widget()
  if state.has_second then
    return ui.button({
      id = "second_leaves",
      text = tr("second_leaves"),
      sprite = "icon_two_players",
      size = "small",
      on_click = second_player.leave,
    })
  end
  local buttons = { key = hud.key_name("duck:shoot", 2), pad = hud.key_name("duck:join") }
  return parts.pill("how_to_join", "icon_two_players", tr("how_to_join", buttons), "ink")
end

function home.screen()
  local best = scores.list(flow.BOARD)[1]
  local clock = tr("since_launch", { time = format.duration(system.time()) })
  local first, others = menus.buttons("home")
  return ui.stack({
    width = "100%",
    height = "100%",
    ui.column({
      -- The duck is drawn beside it, on the same side in every language.
      mirror = false,
      left = 80,
      top = 0,
      bottom = 50,
      width = 560,
      gap = 20,
      justify = "center",
      ui.image({ id = "title", sprite = "title", height = 220 }),
      ui.panel({
        mirror = true,
        margin = { 0, 30 },
        padding = 20,
        first,
        menus.grid(GRID, others, menus.widgets("home")),
      }),
    }),
    ui.panel({
      mirror = false,
      right = 60,
      bottom = 84,
      width = 520,
      padding = { 10, 18, 14, 18 },
      ui.column({ mirror = true, mission_list.summary(missions.current()) }),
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
      ui.row({ gap = 12, parts.pill("since_launch", "icon_clock", clock, "ink"), second_player_widget() }),
      ui.row({ gap = 12, menus.alike("home_corner", { size = "small" }) }),
    }),
  })
end

return home
