-- Score boards: the ten best scores under each name that a game picks. They are kept on this machine, and those that
-- the manifest declares also on the player's leaderboard server, if one is set.

local online = require("internal.online")

local PLACES = 10

---@class ScoreEntry
---@field name string
---@field score number
---@field mods? table<string, string> The version of each mod that it was played with, by id.
---@field id? integer On an online board: what `server.watch` takes.

---@class OnlineBoard
---@field entries ScoreEntry[] Best first; none while it is out of reach.
---@field reason string? Why it is out of reach, in words for the player.
---@field latest integer? The rank of the entry that the player has just made.
---@field replaces boolean It stands in for the board on this machine.

local scores = { PLACES = PLACES }

---@param entries ScoreEntry[]?
---@return ScoreEntry[]
local function copy(entries)
  local copies = {}
  for rank, entry in ipairs(entries or {}) do
    copies[rank] = { name = entry.name, score = entry.score, id = entry.id }
    for id, version in pairs(entry.mods or {}) do
      copies[rank].mods = copies[rank].mods or {}
      copies[rank].mods[id] = version
    end
  end
  return copies
end

---The earlier entry wins a tie.
---@param entries ScoreEntry[]
---@param score number
---@return integer?
local function place_among(entries, score)
  local rank = 1
  while entries[rank] and entries[rank].score >= score do
    rank = rank + 1
  end
  return score > 0 and rank <= PLACES and rank or nil
end

---A board as the server has it; nil when no server is set, or the manifest does not declare the board.
---@param board string
---@return OnlineBoard?
function scores.online(board)
  local news = online.news()
  if not (news.boards and news.boards[board]) then
    return nil
  end
  local found = { entries = copy(news.boards[board]), replaces = online.replaces(board) }
  if news.status ~= "online" then
    found.reason = news.reason and tr("board_offline", { reason = news.reason }) or tr("board_connecting")
  end
  for rank, entry in ipairs(found.entries) do
    found.latest = news.submission and news.submission.id == entry.id and rank or found.latest
  end
  return found
end

---@param board string
---@return OnlineBoard?
local function stand_in(board)
  return online.replaces(board) and scores.online(board) or nil
end

---A board's entries, best first. The list is the caller's own to change.
---@param board string
---@return ScoreEntry[]
function scores.list(board)
  local theirs = stand_in(board)
  return theirs and theirs.entries or copy(save.boards and save.boards[board])
end

---Whether a board can be shown and entered now, and if not, why.
---@param board string
---@return boolean available
---@return string? reason Words for the player.
function scores.status(board)
  local reason = state.disabled_boards and state.disabled_boards[board] or (stand_in(board) or {}).reason
  return reason == nil, reason
end

---Disables a board until `scores.enable`, or until the game closes. Its entries are kept.
---@param board string
---@param reason string Words for the player.
function scores.disable(board, reason)
  assert(type(reason) == "string", "scores.disable needs a reason to show to the player")
  state.disabled_boards = state.disabled_boards or {}
  state.disabled_boards[board] = reason
end

---Undoes `scores.disable`.
---@param board string
function scores.enable(board)
  if state.disabled_boards then
    state.disabled_boards[board] = nil
  end
end

---The place that a score would take, or nil when it does not qualify.
---@param board string
---@param score number
---@return integer? rank
function scores.qualifies(board, score)
  return scores.status(board) and place_among(scores.list(board), score) or nil
end

---@param board string
---@param score number
---@return integer? rank
local function qualifies_online(board, score)
  local theirs = scores.status(board) and not online.mods() and scores.online(board)
  return theirs and not theirs.reason and place_among(theirs.entries, score) or nil
end

---Enters a score if it qualifies, and announces `base:score_entered`. If it would make the online board's top ten, the
---latest run is sent there too.
---@param board string
---@param name string
---@param score number
---@return integer? rank
function scores.add(board, name, score)
  local rank = scores.qualifies(board, score)
  if qualifies_online(board, score) then
    -- This fails for a score that no finished run lies behind, which no server would take.
    pcall(server.submit, board, name)
  end
  if rank and not stand_in(board) then
    local entries = scores.list(board)
    table.insert(entries, rank, { name = name, score = score, mods = online.mods() })
    entries[PLACES + 1] = nil
    save.boards = save.boards or {}
    save.boards[board] = entries
  end
  if rank then
    emit("score_entered", { board = board, name = name, score = score, rank = rank })
  end
  return rank
end

---If a score qualifies, here or online, opens a dialog that asks for a name and enters it. The present scene's `resume`
---then gets `{ name = ..., rank = ... }`, or nil when the player skips.
---@param board string
---@param score number
---@return boolean asked
function scores.offer(board, score)
  local rank = scores.qualifies(board, score) or qualifies_online(board, score)
  if rank then
    scene.push("name_dialog", { board = board, score = score, rank = rank })
  end
  return rank ~= nil
end

---@class BoardOptions: ExitOptions
---@field title? string
---@field filled? boolean Medals colour their whole row and not its letters, which suits a light theme.
---@field highlight? integer The rank of a row to pick out.

---Shows a board over the present scene.
---@param board string
---@param options? BoardOptions
function scores.open(board, options)
  options = options or {}
  scene.push("leaderboard", {
    board = board,
    title = options.title,
    highlight = options.highlight,
    filled = options.filled,
    back = options.back,
    buttons = options.buttons,
  })
end

return scores
