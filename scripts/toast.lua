-- Short notices that slide in over the game, one after another. They take no input.

local check = require("internal.check")
local phrase = require("internal.phrase")
local toasts = require("internal.toasts")

local SLIDE_SECONDS = 0.35
local HEIGHT = 64
local SIDE_MARGIN = 12
local LAYOUT = defs.toast_layouts.default
local PLACES = {
  bottom = { edge = "bottom", justify = "center" },
  bottom_left = { edge = "bottom", justify = "start" },
  bottom_right = { edge = "bottom", justify = "end" },
  top = { edge = "top", justify = "center" },
  top_left = { edge = "top", justify = "start" },
  top_right = { edge = "top", justify = "end" },
}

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

---Keeps every toast back until `toast.release` is given the same name. They are shown afterwards.
---@param name string Any, such as that of the screen which toasts must not cover.
function toast.hold(name)
  toasts.hold(check.key(name, "name"))
end

---Undoes `toast.hold`.
---@param name string
function toast.release(name)
  toasts.release(check.key(name, "name"))
end

---@param notice Toast
---@return ui.Widget
local function card(notice)
  -- A reload may have taken the sprite away.
  local has_sprite = notice.sprite ~= nil and defs.sprites[notice.sprite] ~= nil
  return ui.row({
    id = "toast",
    min_height = HEIGHT,
    max_width = LAYOUT.max_width,
    padding = { 6, 26, 6, 18 },
    gap = 12,
    radius = HEIGHT / 2,
    background = "toast",
    border_color = "toast_accent",
    border_width = 3,
    has_sprite and ui.image({ sprite = notice.sprite, width = 40, height = 40 }),
    ui.column({
      notice.title ~= nil
        and ui.label({ text = phrase.shown(notice.title), size = 15, weight = 700, color = "toast_accent" }),
      notice.text ~= nil and ui.label({
        text = phrase.shown(notice.text),
        size = 20,
        weight = 700,
        color = "toast_text",
        wrap = true,
      }),
    }),
  })
end

---@param notice Toast
---@param shown number How far in it has slid, from 0 to 1.
---@return ui.Widget
local function placed(notice, shown)
  local place = PLACES[LAYOUT.place]
  return ui.row({
    left = SIDE_MARGIN,
    right = SIDE_MARGIN,
    [place.edge] = LAYOUT.margin - HEIGHT * (1 - tween.ease("out_back", shown)),
    justify = place.justify,
    alpha = math.min(1, shown),
    card(notice),
  })
end

---The notice that is due now, if any. Base's `main.lua` shows it.
---@return ui.Widget?
function toast.widget()
  local notice, age = toasts.due()
  return notice and ui.stack({ placed(notice, math.min(age, toasts.SECONDS - age) / SLIDE_SECONDS) })
end

return toast
