-- The readings round the edge of a game. None of them takes the pointer, so a bomb can be caught behind one.

local bombs = require("internal.bombs")
local dock = require("internal.view.dock")
local mode = require("internal.mode")

local MARGIN, CARD_HEIGHT = 14, 64
local BUMP_TIME = 0.25
---Seconds for which the challenge explains itself.
local HINT_TIME = 5

local hud = {}

---A slip of paper with a row of widgets on it.
---@param props ui.StackProps
---@param row ui.RowProps
---@return ui.Widget
local function card(props, row)
  row.gap, row.padding, row.width, row.height = 10, { 0, 10 }, "100%", "100%"
  props.height = props.height or CARD_HEIGHT
  props[1] = ui.canvas({
    width = "100%",
    height = "100%",
    draw = function(width, height)
      draw.rect(
        0,
        0,
        width,
        height,
        { color = "paper", radius = 16, outline_width = 1.5, outline_color = "sand" }
      )
    end,
  })
  props[2] = ui.row(row)
  return ui.stack(props)
end

---A small caption over a large figure.
---@param caption string
---@param figure ui.LabelProps
---@return ui.Widget
local function reading(caption, figure)
  figure.size, figure.weight, figure.height = figure.size or 30, 800, 36
  return ui.column({
    grow = 1,
    ui.label({ text = caption, size = 12, weight = 800, spacing = 1, tone = "muted", align = figure.align }),
    ui.label(figure),
  })
end

---A ring that empties, round a picture.
---@param share number
---@param color string
---@param paint fun(center: number)
---@return ui.Widget
local function gauge(share, color, paint)
  return ui.canvas({
    width = 48,
    height = 48,
    draw = function(size)
      local center = size / 2
      draw.arc(center, center, center - 3, 0, 360, { color = "sand", width = 5 })
      if share > 0 then
        draw.arc(
          center,
          center,
          center - 3,
          -90,
          360 * share - 90,
          { color = color, width = 5, round = true }
        )
      end
      paint(center)
    end,
  })
end

---@return ui.Widget
local function countdown()
  local on = bombs.are_on()
  return card({ left = MARGIN, top = MARGIN, width = 176 }, {
    gauge(state.countdown / state.countdown_from, on and "coral" or "slate", function(center)
      draw.sprite("bomb", center, center + 3, { scale = 0.26, alpha = on and 1 or 0.4 })
    end),
    reading(tr(on and "next_bomb" or "bombs_off"), {
      id = "countdown",
      text = ("%.1f"):format(state.countdown),
      tone = on and "normal" or "muted",
    }),
  })
end

---@return ui.Widget
local function score()
  local scored_at, width = scene.data().scored_at, system.size()
  local bump = scored_at and 1 - tween.ease("out_quad", (scene.time() - scored_at) / BUMP_TIME) or 0
  return card({ left = width / 2 - 80, top = MARGIN, width = 160 }, {
    reading(tr("score"), {
      id = "score",
      text = state.score,
      size = 34 + math.round(8 * bump),
      color = draw.mix("ink", "coral", bump),
      align = "center",
    }),
  })
end

---@return ui.Widget
local function combo()
  local rules, width = mode.rules(), system.size()
  local color = state.multiplier > 1 and "coral" or "slate"
  return card({ left = width / 2 + 90, top = MARGIN, width = 190 }, {
    gauge(state.combo_left / rules.combo_time, "teal", function(center)
      local style = { color = color, size = 21, weight = 900, align = "center", valign = "middle" }
      draw.text(tr("times", { value = state.multiplier }), center, center, style)
    end),
    reading(tr("combo"), { id = "combo", text = state.combo }),
  })
end

---@return ui.Widget
local function time_left()
  local clock, width = mode.rules().clock, system.size()
  local color = state.time_left <= clock.warning and "coral" or "ink"
  return card({ left = width / 2 - 280, top = MARGIN, width = 190 }, {
    gauge(state.time_left / clock.seconds, color, function(center)
      draw.sprite("icon_clock", center, center, { color = color })
    end),
    reading(tr("time"), { id = "time_left", text = math.ceil(state.time_left), color = color }),
  })
end

---@return ui.Widget
local function pointer()
  local x, y = input.pointer()
  local function axis(id, value)
    return ui.label({
      id = id,
      text = tr(id, { value = math.round(value) }),
      size = 17,
      weight = 700,
      width = 72,
    })
  end
  return card({ left = MARGIN, bottom = MARGIN, width = 176, height = 44 }, {
    axis("pointer_x", x),
    axis("pointer_y", y),
  })
end

---What to do next, until the player has done it.
---@return string?
local function hint()
  if state.tally.cubes > 0 then
    return nil
  elseif mode.rules().clock then
    return scene.time() < HINT_TIME and tr("how_to_combo") or nil
  end
  return tr(state.tally.dropped == 0 and "how_to_drop" or "how_to_catch")
end

---Words that can be read over any background.
---@param props ui.LabelProps
---@return ui.Widget
local function sign(props)
  props.color, props.weight, props.outline_color = "paper", 800, "ink"
  return ui.label(props)
end

---@param pause fun()
---@return ui.Widget
function hud.screen(pause)
  local rules, advice = mode.rules(), hint()
  return ui.stack({
    width = "100%",
    height = "100%",
    countdown(),
    score(),
    pointer(),
    sign({ id = "midline", text = tr("midline"), left = 20, top = rules.midline + 8, size = 14, spacing = 1 }),
    advice ~= nil and sign({
      id = "hint",
      text = advice,
      left = 0,
      right = 0,
      top = 270,
      size = 28,
      spacing = 1,
      outline_width = 3,
      align = "center",
    }),
    rules.clock and { time_left(), combo() } or dock.widget(MARGIN),
    ui.button({
      id = "pause",
      sprite = "icon_pause",
      background = "paper",
      right = MARGIN,
      top = MARGIN,
      width = 56,
      height = 56,
      padding = 0,
      on_click = pause,
    }),
  })
end

return hud
