-- A score board's rows, or the reason why there are none, as a widget for any screen. An online board stands beside
-- the one on this machine.

local boards = require("internal.boards")
local check = require("internal.check")
local format = require("format")
local online = require("internal.online")
local scores = require("scores")
local text = require("internal.text")

local MEDALS = { "gold", "silver", "bronze" }
local MAX_NAME = 40
local TEXT_SIZE, NEW_TEXT_SIZE = 20, 30

local score_table = {}

---@class ScoreTableProps
---@field highlight? integer The rank of a row to show larger.
---@field filled? boolean Medals colour their whole row and not its letters, which suits a light theme.
---@field vacant? boolean Shows the places that nobody has taken yet.

---@param name string
---@return string
local function one_line(name)
  local start = text.first(name, MAX_NAME)
  return start:gsub("%c", " ") .. (start ~= name and "…" or "")
end

---@param rank integer
---@param filled boolean?
---@return ui.Widget
local function badge(rank, filled)
  local medal = MEDALS[rank]
  return ui.stack({
    width = 28,
    height = 28,
    radius = 14,
    background = medal and (filled and "#ffffffb0" or medal),
    align = "center",
    justify = "center",
    ui.label({ text = rank, size = 16, weight = 800, tone = "muted", color = medal and "medal_text" }),
  })
end

---@param rank integer
---@param entry integer
---@return ui.Widget
local function watch_button(rank, entry)
  return ui.button({
    id = "watch_" .. rank,
    sprite = "icon_play",
    size = "small",
    width = 38,
    min_width = 38,
    height = 30,
    padding = 0,
    radius = 10,
    margin = { 0, -8, 0, 0 },
    value = entry,
    on_click = server.watch,
  })
end

---@param rank integer
---@param color string?
---@return ui.Widget
local function modded_mark(rank, color)
  return ui.row({
    gap = 4,
    alpha = 0.75,
    ui.image({
      sprite = "icon_mods",
      width = 16,
      height = 16,
      color = color,
      tone = not color and "normal" or nil,
    }),
    ui.label({ id = "modded_" .. rank, text = tr("board_modded"), size = 13, weight = 700, color = color }),
  })
end

---@class ScoreColumn: ScoreTableProps
---@field prefix string Keeps the ids of its widgets apart from the other column's.

---@param rank integer
---@param entry ScoreEntry
---@param props ScoreColumn
---@return ui.Widget
local function row(rank, entry, props)
  local medal, is_new = MEDALS[rank], rank == props.highlight
  local color = medal and (props.filled and "medal_text" or medal)
  -- Without it, gold and silver letters are lost on a light theme.
  local outline = medal and not props.filled and "medal_text" or nil
  local size = is_new and NEW_TEXT_SIZE or TEXT_SIZE
  return ui.panel({
    id = (is_new or medal) and props.prefix .. (is_new and "new_entry" or medal) or nil,
    style = is_new and "highlight" or "inset",
    background = props.filled and medal or nil,
    padding = { 0, 12 },
    radius = 10,
    ui.row({
      height = is_new and 57 or 38,
      gap = 12,
      badge(rank, props.filled),
      ui.label({
        id = props.prefix .. "name_" .. rank,
        text = one_line(entry.name),
        color = color,
        outline_color = outline,
        size = size,
        weight = 600,
        grow = 1,
      }),
      entry.mods ~= nil and modded_mark(rank, props.filled and color or nil),
      ui.label({
        id = props.prefix .. "score_" .. rank,
        text = format.number(entry.score),
        color = color,
        outline_color = outline,
        size = size,
        weight = 800,
      }),
      entry.id ~= nil and watch_button(rank, entry.id),
    }),
  })
end

---@param rank integer
---@return ui.Widget
local function vacant_row(rank)
  return ui.panel({
    style = "inset",
    padding = { 0, 12 },
    radius = 10,
    alpha = 0.45,
    ui.row({
      height = 38,
      ui.label({ text = rank, width = 28, size = 16, weight = 800, tone = "muted", align = "center" }),
    }),
  })
end

---The player's scores that are not on the server: those that wait to be sent, and those that it will never have.
---@param board string
---@return ui.Widget[]
local function missing_rows(board)
  local rows = {}
  local groups = { { "board_waiting", online.waiting(board) }, { "board_unsent", boards.unsent(board) } }
  for _, group in ipairs(groups) do
    local id, entries = group[1], group[2]
    if #entries > 0 then
      rows[#rows + 1] = ui.label({ id = id, text = tr(id), style = "caption", align = "center" })
    end
    for index, entry in ipairs(entries) do
      rows[#rows + 1] = ui.panel({
        style = "inset",
        padding = { 0, 12 },
        radius = 10,
        ui.row({
          height = 32,
          gap = 12,
          ui.label({ id = id .. "_name_" .. index, text = one_line(entry.name), size = 18, grow = 1 }),
          ui.label({
            id = id .. "_score_" .. index,
            text = format.number(entry.score),
            size = 18,
            weight = 800,
          }),
        }),
      })
    end
  end
  return rows
end

---@param heading string
---@param detail string?
---@return ui.Widget
local function notice(heading, detail)
  return ui.panel({
    style = "inset",
    grow = 1,
    justify = "center",
    padding = { 48, 24 },
    gap = 12,
    ui.image({ sprite = "icon_trophy", height = 64, tone = "muted", alpha = 0.5 }),
    ui.label({ text = heading, weight = 700, align = "center" }),
    ui.label({ text = detail, tone = "muted", align = "center", wrap = true }),
  })
end

---@param entries ScoreEntry[]
---@param reason string? Why the board is disabled.
---@param props ScoreColumn
---@param below ui.Widget[] More rows, which are shown whatever the state of the board.
---@return ui.Widget
local function column(entries, reason, props, below)
  local _, height = system.size()
  local rows = { id = props.prefix .. "rows", gap = 4, max_height = height * 0.62 }
  if reason or #entries == 0 then
    rows[1] = reason and notice(tr("board_unavailable"), reason)
      or notice(tr("board_empty"), tr("board_empty_hint"))
    if #below == 0 then
      return rows[1]
    end
  else
    for rank = 1, props.vacant and #below == 0 and scores.PLACES or #entries do
      rows[rank] = entries[rank] and row(rank, entries[rank], props) or vacant_row(rank)
    end
  end
  rows[#rows + 1] = below
  return ui.scroll(rows)
end

---@param id string
---@param rows ui.Widget
---@return ui.Widget
local function half(id, rows)
  local heading =
    ui.label({ id = id, text = tr(id), size = 17, weight = 700, tone = "muted", align = "center" })
  return ui.column({ grow = 1, width = 0, gap = 6, heading, rows })
end

---Whether the widget has two boards side by side, and so needs more room.
---@param board string
---@return boolean
function score_table.is_double(board)
  local theirs = scores.online(board)
  return theirs ~= nil and not theirs.replaces
end

---@param board string
---@param props? ScoreTableProps
---@return ui.Widget
function score_table.widget(board, props)
  props = check.type(props or {}, "table", "props")
  ---@param prefix string
  ---@param highlight integer?
  ---@return ScoreColumn
  local function styled(prefix, highlight)
    return { prefix = prefix, highlight = highlight, filled = props.filled and true, vacant = props.vacant }
  end
  local theirs, highlight = scores.online(board), props.highlight
  if theirs and theirs.replaces then
    highlight = highlight and theirs.latest
  end
  local missing = theirs and missing_rows(board) or {}
  local _, reason = scores.status(board)
  if not theirs or theirs.replaces then
    return column(scores.list(board), reason, styled("", highlight), missing)
  end
  return ui.row({
    grow = 1,
    gap = 12,
    align = "stretch",
    half("board_local", column(scores.list(board), reason, styled("", highlight), {})),
    half(
      "board_online",
      column(theirs.entries, theirs.reason, styled("online_", highlight and theirs.latest), missing)
    ),
  })
end

return score_table
