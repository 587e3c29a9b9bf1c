-- The first menu, with the horde waiting round it.

local format = require("base:format")
local menu = require("base:menu")
local prompts = require("prompts")
local settings = require("base:settings")
local view = require("view")

local title = {}

local PARADE = { "slime", "skeleton", "bat", "ghost", "hound", "slime", "skeleton", "ogre" }
local PARADE_COUNT = 240
local CLEARING = 215 -- Pixels.

local function play()
  run.start("play", {})
end

function title.enter()
  view.open()
  for index = 1, PARADE_COUNT do
    local x, y = view.point_inside(CLEARING)
    world.spawn(PARADE[index % #PARADE + 1], { x = x, y = y, speed = 0, flip_x = x > camera.get().x })
  end
end

---@return boolean
local function has_second_player()
  return #input.players() > 1
end

---@param event InputEvent
function title.input(event)
  if event.type == "join" then
    sound.play("level")
  elseif event.type == "press" and event.action == "join" then
    input.join()
  end
end

function title.draw()
  local tint = has_second_player() and "#ffffff" or "slate"
  draw.sprite("ember", 212, 190, { scale = 3, fixed = true, layer = 4 })
  draw.sprite("frost", 428, 190, { scale = 3, fixed = true, layer = 4, flip_x = true, color = tint })
end

function title.screen()
  return ui.column({
    align = "center",
    justify = "center",
    gap = 16,
    ui.label({ text = tr("title"), style = "display" }),
    ui.label({ text = tr("tagline") }),
    ui.column({
      width = 280,
      margin = { 24, 0 },
      menu.buttons({
        { text = tr("play"), on_click = play },
        { text = tr("settings"), on_click = settings.open },
        { text = tr("quit"), on_click = system.quit },
      }),
    }),
    ui.label({ text = tr("how_to_move"), tone = "muted" }),
    ui.label({ text = has_second_player() and tr("joined") or prompts.join(), color = "ice" }),
    save.best ~= nil
      and ui.label({ text = tr("best", { count = format.number(save.best) }), color = "gold" }),
  })
end

return title
