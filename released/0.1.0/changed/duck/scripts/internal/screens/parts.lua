-- Widgets that several screens share.

local flow = require("internal.screens.flow")

local ICONS = {
  achievements = "base:icon_trophy",
  back = "base:icon_back",
  customize = "icon_crown",
  high_scores = "base:icon_trophy",
  home = "base:icon_home",
  play_again = "base:icon_play",
  quit_game = "base:icon_quit",
  replay_level = "icon_flag",
  restart = "base:icon_restart",
  resume = "base:icon_play",
  settings = "base:icon_settings",
  share = "icon_share",
  share_recording = "icon_share",
  start_game = "base:icon_play",
  stats = "icon_chart",
  watch = "icon_eye",
}

local parts = {}

---@param id string Its own id, its icon's, and that of its words.
---@param on_click fun(value: any)
---@param props? ui.ButtonProps
---@return ui.Widget
function parts.button(id, on_click, props)
  props = props or {}
  props.id, props.text, props.sprite, props.on_click = id, tr(id), ICONS[id], on_click
  props.padding = { 0, 12 }
  return ui.button(props)
end

---A screen's main action: the biggest button, and the one with the focus.
---@param id string
---@param on_click fun()
---@return ui.Widget
function parts.main_button(id, on_click)
  return parts.button(id, on_click, { style = "primary", size = "large", focus = true })
end

---Home and Quit Game, side by side.
---@return ui.Widget[]
function parts.exits()
  return {
    parts.button("home", flow.home, { grow = 1 }),
    parts.button("quit_game", system.quit, { grow = 1 }),
  }
end

---Big outlined letters, for use over the sky.
---@param text string
---@param size number
---@param color? string
---@return ui.Widget
function parts.banner(text, size, color)
  return ui.label({
    text = text,
    size = size,
    weight = 900,
    color = color or "#ffffff",
    outline_color = "ink",
    outline_width = math.max(3, size / 13),
    align = "center",
    wrap = true,
  })
end

---An icon and a few words, on a scrap of paper.
---@param id string
---@param sprite string
---@param text string
---@param tint? string
---@return ui.Widget
function parts.pill(id, sprite, text, tint)
  return ui.panel({
    padding = { 0, 18, 0, 12 },
    radius = 22,
    ui.row({
      height = 44,
      gap = 8,
      ui.image({ sprite = sprite, width = 26, height = 26, color = tint }),
      ui.label({ id = id, text = text, size = 19, weight = 800 }),
    }),
  })
end

---A number over its caption.
---@param id string
---@param value string
---@param caption string
---@return ui.Widget
function parts.figure(id, value, caption)
  return ui.panel({
    style = "inset",
    padding = { 8, 6 },
    radius = 16,
    gap = 0,
    justify = "center",
    min_height = 78,
    -- Long numbers shrink to fit.
    ui.label({ id = id, text = value, size = math.min(28, 250 / #value), weight = 900, align = "center" }),
    ui.label({ text = caption, style = "caption", size = 15, align = "center" }),
  })
end

return parts
