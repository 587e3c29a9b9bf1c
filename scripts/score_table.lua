-- A score board's rows, or the reason why there are none, as a widget for any screen.

local format = require("format")
local scores = require("scores")

local MEDALS = { "gold", "silver", "bronze" }

local score_table = {}

---@class ScoreTableProps
---@field highlight? integer The rank of a row to show larger.
---@field filled? boolean Medals colour their whole row and not its letters, which suits a light theme.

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
  return ui.panel({
    id = is_new and "new_entry" or nil,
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
    ui.image({ sprite = "icon_trophy", height = 64, color = "gold" }),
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
  for rank, entry in ipairs(entries) do
    rows[rank] = row(rank, entry, props or {})
  end
  return ui.scroll(rows)
end

return score_table
