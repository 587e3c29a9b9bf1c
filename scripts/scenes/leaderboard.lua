-- A score board, or the reason why it cannot be shown. `scores.open` pushes it.

local menu = require("menu")
local scores = require("scores")

local MEDALS = { "gold", "silver", "bronze" }

---@type Scene
local leaderboard = { overlay = true }

---@param rank integer
---@return ui.Widget
local function badge(rank)
  local medal = MEDALS[rank]
  return ui.stack({
    width = 28,
    height = 28,
    radius = 14,
    background = medal,
    align = "center",
    justify = "center",
    ui.label({ text = rank, size = 16, weight = 800, tone = "muted", color = medal and "medal_text" }),
  })
end

---@param rank integer
---@param entry ScoreEntry
---@param is_new boolean
---@return ui.Widget
local function row(rank, entry, is_new)
  local color, size = MEDALS[rank], is_new and 26 or 20
  return ui.panel({
    id = is_new and "new_entry" or nil,
    style = is_new and "highlight" or "inset",
    padding = { 0, 12 },
    radius = 10,
    ui.row({
      height = is_new and 48 or 38,
      gap = 12,
      badge(rank),
      ui.label({
        id = "name_" .. rank,
        text = entry.name,
        color = color,
        size = size,
        weight = 600,
        grow = 1,
      }),
      ui.label({ id = "score_" .. rank, text = entry.score, color = color, size = size, weight = 800 }),
    }),
  })
end

---@param heading string
---@param detail string?
---@return ui.Widget
local function notice(heading, detail)
  return ui.panel({
    style = "inset",
    padding = { 48, 24 },
    gap = 12,
    ui.image({ sprite = "icon_trophy", height = 64, alpha = 0.25 }),
    ui.label({ text = heading, weight = 700, align = "center" }),
    ui.label({ text = detail, tone = "muted", align = "center", wrap = true }),
  })
end

---@param data table
---@return ui.Widget
local function body(data)
  local available, reason = scores.status(data.board)
  if not available then
    return notice(tr("board_unavailable"), reason)
  end
  local entries = scores.list(data.board)
  if #entries == 0 then
    return notice(tr("board_empty"), tr("board_empty_hint"))
  end
  local _, height = system.size()
  local rows = { id = "rows", gap = 4, max_height = height * 0.62 }
  for rank, entry in ipairs(entries) do
    rows[rank] = row(rank, entry, rank == data.highlight)
  end
  return ui.scroll(rows)
end

---@param choice string?
local function close(choice)
  scene.pop(choice)
end

function leaderboard.screen()
  local data = scene.data()
  local buttons = { { id = "back", text = tr("back"), sprite = "icon_back", focus = true, on_click = close } }
  for index, button in ipairs(data.buttons or {}) do
    buttons[index + 1] =
      { id = button.id, text = button.text, sprite = button.sprite, value = button.id, on_click = close }
  end
  return menu.dialog({
    title = data.title or tr("leaderboard"),
    sprite = "icon_trophy",
    width = math.max(560, 190 * #buttons),
    on_cancel = close,
    buttons = buttons,
    body(data),
  })
end

return leaderboard
