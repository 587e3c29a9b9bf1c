-- The page of the settings on which actions are rebound: a row for each, with its keys and its pad buttons. With
-- several players, it shows one player's at a time.

local controls = require("controls")
local pages = require("internal.pages")
local text = require("internal.text")

local CELL_WIDTH, GAP = 128, 6
local GROUPS = { "keys", "pad" }
---Each group has room for this many buttons, or for as many as an action has.
local LEAST_PLACES = { keys = 2, pad = 1 }

local bindings = {}

---@param cell { action: string, group: ButtonGroup, place: integer, player: integer? }
local function listen(cell)
  scene.data().notice = nil
  scene.push("rebind", cell)
end

local function restore()
  controls.reset()
  scene.data().notice = tr("controls_were_reset")
end

---@param player integer
local function choose_player(player)
  local data = scene.data()
  data.player, data.notice = player, nil
end

---@param chosen integer
---@return ui.Widget
local function player_tabs(chosen)
  local options = {}
  for player = 1, input.max_players() do
    options[player] = { text = tr("player_number", { number = player }), value = player }
  end
  return ui.tabs({ id = "players", options = options, value = chosen, on_change = choose_player })
end

---@param actions string[]
---@param player integer?
---@return table<ButtonGroup, integer>
local function count_places(actions, player)
  local places = {}
  for _, group in ipairs(GROUPS) do
    places[group] = LEAST_PLACES[group]
    for _, action in ipairs(actions) do
      places[group] = math.max(places[group], #controls.buttons(action, group, player))
    end
    places[group] = math.min(places[group], controls.MAX_PLACES)
  end
  return places
end

---@param action string
---@param places table<ButtonGroup, integer>
---@param player integer?
---@return ui.Widget
local function row(action, places, player)
  local cells = {
    gap = GAP,
    ui.label({ text = text.shown(tr(defs.actions[action].name)), size = 20, grow = 1, width = 0 }),
  }
  for _, group in ipairs(GROUPS) do
    local buttons = controls.buttons(action, group, player)
    for place = 1, places[group] do
      cells[#cells + 1] = ui.button({
        id = ("%s/%s/%d"):format(action, group, place),
        text = buttons[place] and controls.label(buttons[place]) or tr("controls_unbound"),
        size = "small",
        width = CELL_WIDTH,
        padding = { 0, 4 },
        value = { action = action, group = group, place = place, player = player },
        on_click = listen,
      })
    end
  end
  return ui.row(cells)
end

---@return ui.Widget[]
function bindings.page()
  local actions, page_buttons = pages.cut(controls.actions(), scene.data().list_page, pages.turn)
  local player = input.max_players() > 1 and math.min(scene.data().player or 1, input.max_players()) or nil
  local places = count_places(actions, player)
  local heads = { gap = GAP, justify = "end", padding = { 0, 14 } }
  for index, group in ipairs(GROUPS) do
    local width = places[group] * (CELL_WIDTH + GAP) - GAP
    heads[index] =
      ui.label({ text = tr("controls_" .. group), style = "caption", align = "center", width = width })
  end
  local rows = { id = "actions", gap = GAP, grow = 1, height = 0 }
  for index, action in ipairs(actions) do
    rows[index] = row(action, places, player)
  end
  rows[#rows + 1] = page_buttons
  local page = {
    ui.row(heads),
    ui.scroll(rows),
    ui.row({
      gap = 12,
      ui.label({
        id = "notice",
        text = scene.data().notice or tr("controls_hint"),
        style = "caption",
        grow = 1,
      }),
      ui.button({ id = "restore", text = tr("controls_reset"), size = "small", on_click = restore }),
    }),
  }
  if player then
    table.insert(page, 1, player_tabs(player))
  end
  return page
end

return bindings
