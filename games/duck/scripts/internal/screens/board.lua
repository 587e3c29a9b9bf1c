-- The layout that both high score screens share: the top ten beside the duck, and the ways on. The scene's data has the
-- `board` that it shows.

local boards = require("internal.boards")
local flow = require("internal.screens.flow")
local menus = require("internal.screens.menus")
local parts = require("internal.screens.parts")
local score_table = require("base:score_table")

local board = {}

---@return boolean
local function is_double()
  return score_table.is_double(scene.data().board.name)
end

---@param shown Board
---@return string
local function title(shown)
  local name = (defs.modes[shown.mode] or {}).name
  if shown.is_pair then
    return name and tr("mode_for_two", { name = tr(name) }) or tr("two_players")
  end
  return tr(name or "one_player")
end

---Where the duck flies beside the table, which is wider when it has the online board too.
---@return Perch
function board.perch()
  return is_double() and { x = 200, y = 450, scale = 2 } or { x = 270, y = 430, scale = 2.4 }
end

---A screen's `enter`.
---@param data table
function board.enter(data)
  data.board = data.board or { name = flow.BOARD, mode = flow.BOARD }
  sound.set_music("home")
  if is_double() then
    server.refresh()
  end
end

---A tab for each of Duck's own boards. There are none while a mod's is shown.
---@return ui.Widget|false
function board.tabs()
  local own, options, chosen = boards.own(), {}, nil
  for index, other in ipairs(own) do
    options[index] = { text = title(other), value = index }
    chosen = other.name == scene.data().board.name and index or chosen
  end
  return chosen ~= nil
    and ui.tabs({
      id = "boards",
      options = options,
      value = chosen,
      on_change = function(index)
        flow.change_board(own[index])
      end,
    })
end

---@param heading ui.Widget[] What stands over the duck.
---@param tabs ui.Widget|false
---@param highlight integer? The rank of a new entry.
---@return ui.Widget
function board.screen(heading, tabs, highlight)
  local shown = scene.data().board
  local first, others = menus.buttons("high_scores", nil, { grow = 1 })
  return ui.row({
    width = "100%",
    height = "100%",
    padding = { 10, 48, 10, 28 },
    gap = 24,
    align = "stretch",
    on_cancel = flow.home,
    ui.column({
      width = is_double() and 320 or 480,
      gap = 4,
      padding = { 40, 0 },
      heading,
      shown.name ~= flow.BOARD and parts.banner(title(shown), 26),
      shown.date ~= nil and parts.banner(shown.date, 22),
    }),
    ui.panel({
      grow = 1,
      width = 0,
      padding = { 14, 24 },
      gap = 8,
      tabs,
      ui.column({
        grow = 1,
        height = 0,
        justify = "center",
        score_table.widget(shown.name, { highlight = highlight, filled = true, vacant = true }),
      }),
      first,
      ui.row({ gap = 12, others, menus.widgets("high_scores") }),
    }),
  })
end

return board
