-- A score board's rows, or the reason why there are none, as a widget for any screen.

local format = require("format")
local scores = require("scores")
local text = require("internal.text")

local MEDALS = { "gold", "silver", "bronze" }
local LONG_NAME = 12

local score_table = {}

---@class ScoreTableProps
---@field highlight? integer The rank of a row to show larger.
---@field filled? boolean Medals colour their whole row and not its letters, which suits a light theme.
---@field vacant? boolean Shows the places that nobody has taken yet.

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
---@param entry ScoreEntry
---@param props ScoreTableProps
---@return ui.Widget
local function row(rank, entry, props)
  local medal, is_new = MEDALS[rank], rank == props.highlight
  local color, size = medal and (props.filled and "medal_text" or medal), is_new and 28 or 20
  -- The longest names only fit beside their score when they grow less.
  if is_new and text.first(entry.name, LONG_NAME) ~= entry.name then
    size = 22
  end
  return ui.panel({
    id = is_new and "new_entry" or medal,
    style = is_new and "highlight" or "inset",
    background = props.filled and medal or nil,
    padding = { 0, 12 },
    radius = 10,
    ui.row({
      height = is_new and 50 or 38,
      gap = 12,
      badge(rank, props.filled),
      ui.label({
        id = "name_" .. rank,
        text = entry.name,
        color = color,
        size = size,
        weight = 600,
        grow = 1,
      }),
      ui.label({
        id = "score_" .. rank,
        text = format.number(entry.score),
        color = color,
        size = size,
        weight = 800,
      }),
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

---@param board string
---@param props? ScoreTableProps
---@return ui.Widget
function score_table.widget(board, props)
  local available, reason = scores.status(board)
  if not available then
    return notice(tr("board_unavailable"), reason)
  end
  local entries = scores.list(board)
  if #entries == 0 then
    return notice(tr("board_empty"), tr("board_empty_hint"))
  end
  local _, height = system.size()
  local rows = { id = "rows", gap = 4, max_height = height * 0.62 }
  props = props or {}
  for rank = 1, props.vacant and scores.PLACES or #entries do
    rows[rank] = entries[rank] and row(rank, entries[rank], props) or vacant_row(rank)
  end
  return ui.scroll(rows)
end

return score_table
