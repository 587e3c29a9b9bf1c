-- Measures the player's latency: they tap along with a metronome, and are late by as much as their speakers are.

local opening = require("internal.opening")
local settings = require("settings")

---That of `music/metronome`. Rules cannot read it there, since a cosmetic mod could change it.
local TEMPO = 80
local BEAT = 60 / TEMPO
local LEAD_IN = 1
local TAPS = 8
---A tap that is earlier than this many seconds is taken to be a very late one for the beat before.
local MAX_EARLY = 0.2
---The seconds within which the middle half of the taps must lie.
local MAX_SPREAD = 0.08
---The result shows for this long. The tap that the player had already begun must not land in the settings.
local RESULT_SECONDS = 2

---Without the focus, the keys that would steer the widgets are taps too.
---@type Scene
local screen = { overlay = true, focus = false }

local function close()
  scene.pop()
end

---The present latency is already taken off what the player hears, so it is added to how late they were.
---@param data table
local function judge(data)
  local taps = data.taps
  table.sort(taps)
  data.uneven = taps[TAPS * 3 / 4] - taps[TAPS / 4 + 1] > MAX_SPREAD
  if data.uneven then
    data.taps = {}
    return
  end
  local median = (taps[TAPS / 2] + taps[TAPS / 2 + 1]) / 2
  settings.set("latency", math.round(settings.get("latency") + median * 1000))
  data.closes_at = scene.time() + RESULT_SECONDS
  sound.pause_music()
end

function screen.enter()
  sound.set_music("metronome", { at = -LEAD_IN, tempo = TEMPO, fade = 0, temporary = true })
  sound.set_volumes({ music = 1 })
end

function screen.leave()
  sound.set_volumes({ music = settings.get("music") and 1 or 0 })
end

function screen.input(event)
  local data = scene.data()
  if event.type ~= "press" then
    return
  elseif event.button == "escape" or event.button == "pad_east" then
    close()
  elseif not data.closes_at and sound.music_time() > -MAX_EARLY then
    table.insert(data.taps, (sound.music_time() + MAX_EARLY) % BEAT - MAX_EARLY)
    if #data.taps == TAPS then
      judge(data)
    end
  end
end

function screen.tick()
  local closes_at = scene.data().closes_at
  if closes_at and scene.time() >= closes_at then
    close()
  end
end

-- One coat alone lets the settings' words show through the advice.
function screen.draw()
  draw.background("toast")
end

function screen.screen()
  local data = scene.data()
  local heading = ("%d / %d"):format(#data.taps, TAPS)
  local advice = data.uneven and "latency_uneven" or "latency_advice"
  if data.closes_at then
    heading, advice = tr("latency_value", { value = settings.get("latency") }), "latency_result"
  end
  -- There is no panel, as one would take the mouse's buttons for itself. Nothing moves with the beat, or the player
  -- would follow that.
  return ui.column({
    width = "100%",
    height = "100%",
    background = "toast",
    align = "center",
    justify = "center",
    gap = 16,
    ui.label({ id = "heading", text = heading, style = "title", color = "gold" }),
    ui.label({ text = tr(advice), color = "toast_text", wrap = true, width = "60%", align = "center" }),
    not data.closes_at and ui.button({
      id = "cancel",
      text = tr("cancel"),
      margin = { 16, 0 },
      focusable = false,
      on_click = close,
    }),
  })
end

return opening.guard("base:latency", screen, function()
  return { taps = {} }
end)
