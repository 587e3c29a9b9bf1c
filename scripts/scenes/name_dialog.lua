-- Asks for the name to enter a score under. `scores.offer` pushes it.

local menu = require("menu")
local scores = require("scores")
local settings = require("settings")
local text = require("internal.text")

---@type Scene
local dialog = { overlay = true }

function dialog.enter(data)
  data.typed = ""
  sound.play(data.rank == 1 and "first_place" or "high_score")
end

---What was typed, or else the last name used: the same player only confirms, and another has nothing to delete.
---@return string
local function chosen_name()
  local typed = text.trim(scene.data().typed)
  return typed ~= "" and typed or text.trim(settings.get("player_name"))
end

---@param typed string
local function edit(typed)
  scene.data().typed = typed
end

local function submit()
  local data, name = scene.data(), chosen_name()
  if name ~= "" then
    settings.set("player_name", name)
    -- The board may have been disabled since the dialog opened.
    local rank = scores.add(data.board, name, data.score)
    scene.pop(rank and { name = name, rank = rank })
  end
end

local function skip()
  scene.pop()
end

function dialog.screen()
  local data, name = scene.data(), chosen_name()
  return menu.dialog({
    title = tr(data.rank == 1 and "new_best" or "made_board"),
    sprite = "icon_trophy",
    on_cancel = skip,
    buttons = {
      { id = "skip", text = tr("skip"), on_click = skip },
      { id = "save", text = tr("save_name"), style = "primary", enabled = name ~= "", on_click = submit },
    },
    ui.column({
      align = "center",
      margin = { 0, 0, 8, 0 },
      ui.label({ id = "score", text = data.score, style = "display", color = "gold" }),
      ui.label({ text = tr("rank_on_board", { rank = data.rank }), tone = "muted" }),
    }),
    ui.text_field({
      id = "name",
      value = data.typed,
      placeholder = name ~= "" and name or tr("name_placeholder"),
      max_length = defs.settings.player_name.max_length,
      focus = true,
      on_change = edit,
      on_submit = submit,
    }),
    settings.get("player_name") ~= ""
      and ui.label({ text = tr("name_hint"), style = "caption", align = "center" }),
  })
end

return dialog
