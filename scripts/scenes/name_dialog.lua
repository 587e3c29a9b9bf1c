-- Asks for the name to enter a score under. `scores.offer` pushes it.

local boards = require("internal.boards")
local check = require("internal.check")
local entering = require("internal.entering")
local format = require("format")
local menu = require("menu")
local opening = require("internal.opening")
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
  local typed = text.trim(text.shown(scene.data().typed))
  return typed ~= "" and typed or text.trim(text.shown(tostring(settings.get("player_name"))))
end

---@param typed string
local function edit(typed)
  scene.data().typed = typed
end

---Whether the save holds this dialog's score, in case the game closes before the player answers.
---@return boolean
local function is_held()
  local data, held = scene.data(), entering.held()
  return held ~= nil and held.offered == true and held.board == data.board and held.score == data.score
end

local function release()
  if is_held() then
    save.standing = nil
  end
end

---Something else has closed the dialog.
function dialog.leave()
  if is_held() then
    entering.enter_held()
  end
end

local function submit()
  local data, name = scene.data(), chosen_name()
  if name ~= "" then
    release()
    settings.set("player_name", name)
    local rank = entering.enter(data.board, name, data.score, true)
    scene.pop(rank and { name = name, rank = rank })
  end
end

local function skip()
  release()
  scene.pop()
end

function dialog.screen()
  local data, name = scene.data(), chosen_name()
  local score = data.score % 1 == 0 and format.number(data.score) or data.score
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
      ui.label({
        id = "score",
        text = score,
        style = "display",
        color = "gold",
        outline_color = "medal_text",
        outline_width = 3,
      }),
      ui.label({ text = tr("rank_on_board", { rank = data.rank }), tone = "muted" }),
    }),
    ui.text_field({
      id = "name",
      value = data.typed,
      placeholder = name ~= "" and name or tr("name_placeholder"),
      max_length = math.min(defs.settings.player_name.max_length, settings.MAX_CHARACTERS),
      focus = true,
      on_change = edit,
      on_submit = submit,
    }),
    settings.get("player_name") ~= ""
      and ui.label({ text = tr("name_hint"), style = "caption", align = "center" }),
  })
end

return opening.guard("base:name_dialog", dialog, function(data)
  return {
    board = check.key(data.board, "board"),
    score = check.finite(data.score, "score"),
    rank = check.place(data.rank, boards.PLACES, "rank"),
  }
end)
