-- Short notices that slide in over the game, one after another. They take no input.

local SECONDS, SLIDE_SECONDS = 3.5, 0.35
local HEIGHT, MARGIN = 72, 14

local toast = {}

---@class Toast
---@field title string A small line above the text.
---@field text string
---@field sprite? string As `pack:id`.

---Shows a notice once those before it have gone.
---@param notice Toast
function toast.show(notice)
  -- The clock is the launch's, as a notice may outlast its scene.
  local now, queue = system.time(), {}
  for _, waiting in ipairs(state.toasts or {}) do
    if waiting.from + SECONDS > now then
      queue[#queue + 1] = waiting
    end
  end
  local from = #queue > 0 and queue[#queue].from + SECONDS or now
  queue[#queue + 1] = { title = notice.title, text = notice.text, sprite = notice.sprite, from = from }
  state.toasts = queue
end

---@param notice Toast
---@param shown number How far in it has slid, from 0 to 1.
---@return ui.Widget
local function card(notice, shown)
  return ui.row({
    left = 0,
    right = 0,
    top = MARGIN - HEIGHT * (1 - tween.ease("out_back", shown)),
    justify = "center",
    alpha = math.min(1, shown),
    ui.row({
      id = "toast",
      height = HEIGHT,
      max_width = "80%",
      padding = { 0, 28, 0, 20 },
      gap = 14,
      radius = HEIGHT / 2,
      background = "toast",
      border_color = "gold",
      border_width = 3,
      notice.sprite ~= nil and ui.image({ sprite = notice.sprite, width = 44, height = 44 }),
      ui.column({
        ui.label({ text = notice.title, size = 16, weight = 700, color = "gold" }),
        ui.label({ text = notice.text, size = 22, weight = 700, color = "toast_text" }),
      }),
    }),
  })
end

---The notice that is due now, if any. Base's `main.lua` shows it.
---@return ui.Widget?
function toast.widget()
  for _, notice in ipairs(state.toasts or {}) do
    local age = system.time() - notice.from
    if age >= 0 and age < SECONDS then
      return ui.stack({ card(notice, math.min(age, SECONDS - age) / SLIDE_SECONDS) })
    end
  end
  return nil
end

return toast
