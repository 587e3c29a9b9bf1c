-- Waits for the button to bind to an action. The settings push it with the `action`, `group`, `place` and
-- `player`, and get back the action that it was swapped with, if any.

local catalog = require("internal.catalog")
local check = require("internal.check")
local controls = require("controls")
local opening = require("internal.opening")

---A pad has no button to spare for cancelling, so waiting does it.
local WAIT_SECONDS = 5

---Without the focus, the keys that would steer the widgets can be bound too.
---@type Scene
local rebind = { overlay = true, focus = false, transition = "none" }

local function cancel()
  scene.pop()
end

function rebind.input(event)
  local data = scene.data()
  -- A reload may have taken the action or the player away.
  if
    not defs.actions[data.action]
    or (data.player or 1) > input.max_players()
    or event.type == "blur"
    or (event.type == "press" and event.button == "escape")
  then
    cancel()
  elseif event.type == "press" and controls.group(event.button) == data.group then
    sound.play("toggle")
    local swapped, player = controls.rebind(data.action, event.button, data.place, data.player)
    scene.pop({ swapped = swapped, player = player })
  end
end

function rebind.tick()
  if scene.time() >= WAIT_SECONDS then
    cancel()
  end
end

function rebind.screen()
  local data = scene.data()
  local action = defs.actions[data.action]
  local seconds = math.ceil(WAIT_SECONDS - scene.time())
  local title = action and action.name and catalog.name("actions", data.action)
  if title and data.player then
    title = tr("controls_players_action", { number = data.player, action = title })
  end
  -- There is no panel, as one would take the mouse's buttons for itself.
  return ui.column({
    width = "100%",
    height = "100%",
    background = "toast",
    align = "center",
    justify = "center",
    -- A second coat keeps the page beneath from showing through the words.
    ui.column({
      min_width = "50%",
      padding = { 32, 48 },
      radius = 24,
      background = "toast",
      border_color = "toast_accent",
      border_width = 3,
      align = "center",
      gap = 16,
      ui.label({ text = title, style = "title", color = "toast_accent" }),
      ui.label({ text = tr("press_" .. data.group), style = "heading", color = "toast_text" }),
      ui.label({ text = tr("press_wait", { seconds = seconds }), color = "toast_text", alpha = 0.7 }),
      ui.button({
        id = "cancel",
        text = tr("cancel"),
        margin = { 16, 0 },
        focusable = false,
        on_click = cancel,
      }),
    }),
  })
end

return opening.guard("base:rebind", rebind, function(data)
  local action, group = data.action, data.group
  controls.buttons(action, group, data.player)
  local place = check.place(data.place or 1, controls.MAX_PLACES, "place")
  return { action = action, group = group, place = place, player = data.player }
end)
