-- The score boards, a tab for each. Its data has the `mode` to open at, and perhaps a rank there to `highlight`.

local board = require("internal.board")
local format = require("base:format")
local mode = require("mode")
local mode_card = require("internal.view.mode_card")
local score_table = require("base:score_table")
local scores = require("base:scores")

---The tab of the old board. No mode can have this id.
local OLD = "(old)"
local WIDTH, DOUBLE_WIDTH = 680, 980
local BACK_WIDTH = 120
---Pixels. An empty board takes as much room as a full one, so that the tabs stay where they are.
local ROWS_HEIGHT = 440

---@type Scene
local boards = { overlay = true }

local function close()
  scene.pop()
end

---@param tab string
local function choose(tab)
  scene.data().tab = tab
end

---The game's own boards, that of a mod's mode if it was asked for, and the old one if it has any scores.
---@return ui.Option[]
local function tabs()
  local options = {}
  for full_id, def in pairs(defs.modes) do
    local id = mode.short(full_id)
    if board.name(id) and (id ~= full_id or id == scene.data().mode) then
      table.insert(options, { text = tr(def.name or "leaderboard"), value = id })
    end
  end
  if #scores.list(board.OLD) > 0 then
    table.insert(options, { text = tr("old_board"), value = OLD })
  end
  return options
end

---@param tab string
---@return string
local function note(tab)
  local def = defs.modes[tab]
  if not def then
    return tr("old_board_note")
  end
  return mode_card.summary(def) or ""
end

---`base`'s table would add the server's board beside these, and invite the player to enter it.
---@return ui.Widget
local function old_rows()
  local rows = { gap = 4 }
  for rank, entry in ipairs(scores.list(board.OLD)) do
    rows[rank] = ui.panel({
      style = "inset",
      padding = { 0, 12 },
      radius = 10,
      ui.row({
        height = 38,
        gap = 12,
        ui.label({ text = rank, width = 28, size = 16, weight = 800, tone = "muted", align = "center" }),
        ui.label({ id = "name_" .. rank, text = entry.name, size = 20, weight = 600, grow = 1 }),
        entry.mods ~= nil
          and ui.label({ text = tr("base:board_modded"), size = 13, weight = 700, tone = "muted" }),
        ui.label({ id = "score_" .. rank, text = format.number(entry.score), size = 20, weight = 800 }),
      }),
    })
  end
  return ui.column(rows)
end

function boards.enter(data)
  data.tab = data.mode
  if scores.online(board.name(data.mode) or board.OLD) then
    server.refresh()
  end
end

function boards.screen()
  local data, options = scene.data(), tabs()
  local name = board.name(data.tab)
  local is_online = score_table.is_double(board.name(data.mode) or board.OLD)
  local highlight = data.tab == data.mode and data.highlight or nil
  local back = {
    id = "back",
    text = tr("back"),
    sprite = "base:icon_back",
    size = "small",
    focus = true,
    on_click = close,
  }
  back.width = BACK_WIDTH
  -- Back stands beside the title, which leaves room for all ten rows under the tabs.
  return ui.dialog({
    width = is_online and DOUBLE_WIDTH or WIDTH,
    gap = 12,
    on_cancel = close,
    ui.row({
      padding = { 0, BACK_WIDTH, 0, 0 },
      ui.button(back),
      ui.label({ text = tr("leaderboard"), style = "heading", align = "center", grow = 1 }),
    }),
    #options > 0 and ui.tabs({ id = "boards", options = options, value = data.tab, on_change = choose }),
    ui.label({ id = "note", text = note(data.tab), style = "caption", align = "center", height = 20 }),
    ui.column({
      min_height = ROWS_HEIGHT,
      name and score_table.widget(name, { highlight = highlight, vacant = not is_online }) or old_rows(),
    }),
  })
end

return boards
