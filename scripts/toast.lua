-- Short notices that slide in over the game, one after another. They take no input.

local check = require("internal.check")
local phrase = require("internal.phrase")
local toasts = require("internal.toasts")

local SLIDE_SECONDS = 0.35
local HEIGHT, MARGIN = 72, 14

local toast = {}

---@class Toast
---@field title? string|Phrase A small line above the text.
---@field text? string|Phrase
---@field sprite? string As `pack:id`.

---Shows a notice once those before it have gone.
---@param notice Toast
function toast.show(notice)
  check.type(notice, "table", "notice")
  local title, text = notice.title, notice.text
  toasts.add({
    title = type(title) == "table" and phrase.checked(title, "title")
      or title ~= nil and check.words(title, "title")
      or nil,
    text = type(text) == "table" and phrase.checked(text, "text")
      or text ~= nil and check.words(text, "text")
      or nil,
    sprite = check.sprite(notice.sprite, "sprite"),
    mod = system.calling_mod(),
  })
end

---@param notice Toast
---@param shown number How far in it has slid, from 0 to 1.
---@return ui.Widget
local function card(notice, shown)
  -- A reload may have taken the sprite away.
  local has_sprite = notice.sprite ~= nil and defs.sprites[notice.sprite] ~= nil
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
      has_sprite and ui.image({ sprite = notice.sprite, width = 44, height = 44 }),
      ui.column({
        ui.label({ text = phrase.shown(notice.title), size = 16, weight = 700, color = "gold" }),
        ui.label({ text = phrase.shown(notice.text), size = 22, weight = 700, color = "toast_text" }),
      }),
    }),
  })
end

---The notice that is due now, if any. Base's `main.lua` shows it.
---@return ui.Widget?
function toast.widget()
  local notice, age = toasts.due()
  return notice and ui.stack({ card(notice, math.min(age, toasts.SECONDS - age) / SLIDE_SECONDS) })
end

return toast
