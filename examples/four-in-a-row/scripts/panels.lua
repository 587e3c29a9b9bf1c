-- The widgets round the board: whose turn it is, the tally and the buttons.

local panels = {}

local TURNS = { sun = "Your turn", moon = "The moon is thinking" }
local RESULTS = { sun = "You win!", moon = "The moon wins", draw = "A draw" }

function panels.next_opponent()
  local ids = {}
  for id in pairs(defs.opponents) do
    ids[#ids + 1] = id
  end
  table.sort(ids, function(a, b)
    return defs.opponents[a].depth < defs.opponents[b].depth
  end)
  for place, id in ipairs(ids) do
    if id == save.opponent then
      save.opponent = ids[place % #ids + 1]
      return
    end
  end
end

---@param side four.Side
---@param name string
---@return ui.Widget
local function score(side, name)
  return ui.row({
    gap = 14,
    ui.image({ sprite = side, width = 52, height = 52 }),
    ui.label({ text = name, grow = 1 }),
    ui.label({ text = save.tally[side], style = "heading", color = side }),
  })
end

---@param undo fun()
---@param new_game fun()
---@return ui.Widget
function panels.screen(undo, new_game)
  local result = state.result
  return ui.stack({
    width = "100%",
    height = "100%",
    ui.label({
      left = 0,
      right = 0,
      top = result and 56 or 16,
      align = "center",
      text = RESULTS[result] or TURNS[state.turn],
      style = result and "title" or "heading",
      color = state.turn,
    }),
    ui.panel({
      left = 40,
      top = 240,
      width = 264,
      ui.label({ text = "Games won", style = "heading" }),
      score("sun", "You"),
      score("moon", "Moon"),
      ui.label({ text = "Draws: " .. save.tally.draw, tone = "muted" }),
    }),
    ui.panel({
      right = 40,
      top = 240,
      width = 264,
      ui.button({ text = "New game", style = result and "primary" or "secondary", on_click = new_game }),
      ui.button({ text = "Undo", enabled = #state.moves > 0 and not result, on_click = undo }),
      ui.button({ text = "Moon: " .. defs.opponents[save.opponent].name, on_click = panels.next_opponent }),
      ui.label({ text = "Keys: N, U, O\nPad: Start, X, Y", style = "caption", align = "center" }),
    }),
  })
end

return panels
