-- What is known of the leaderboard server, and of the mods that keep a run off its boards.

local boards = require("internal.boards")
local calendar = require("internal.calendar")
local text = require("internal.text")
local toasts = require("internal.toasts")

---The longest name that a server takes.
local MAX_NAME_CHARACTERS = 32

local online = {}

---@return ServerNews
function online.news()
  return state.server or {}
end

---The version of each mod that could have changed the latest run, by id; nil when there is none.
---@return table<string, string>?
function online.mods()
  local mods = {}
  for id, version in pairs(state.run_mods or {}) do
    mods[id] = version
  end
  for _, mod in ipairs(system.mods()) do
    mods[mod.id] = not mod.cosmetic and mod.version or mods[mod.id]
  end
  return next(mods) and mods or nil
end

---A mod that is taken away in the middle of a run still marks it.
function online.note_mods()
  state.run_mods = run.active() and online.mods() or state.run_mods
end

function online.run_started()
  state.run_mods = nil
  state.to_send = nil
  online.note_mods()
end

---Whether the server's board stands in for the one on this machine.
---@param board string
---@return boolean
function online.replaces(board)
  return (online.news().replaces or {})[board] == true and not online.mods()
end

---A copy of a board as the server has it; nil when no server is set, or the manifest does not declare the board.
---@param board string
---@return OnlineBoard?
function online.board(board)
  local news = online.news()
  if not (news.boards and news.boards[board]) then
    return nil
  end
  local found = { entries = {}, replaces = online.replaces(board) }
  if news.status ~= "online" then
    found.reason = news.reason and tr("board_offline", { reason = news.reason }) or tr("board_connecting")
  end
  for rank, entry in ipairs(news.boards[board]) do
    found.entries[rank] = { name = entry.name, score = entry.score, id = entry.id }
    found.latest = news.submission and news.submission.id == entry.id and rank or found.latest
  end
  return found
end

---The scores for a board that wait in the runtime's outbox.
---@param board string
---@return ScoreEntry[]
function online.waiting(board)
  local entries = {}
  for _, entry in ipairs(online.news().waiting or {}) do
    entries[#entries + 1] = entry.board == board and entry or nil
  end
  return entries
end

---Why the server would not take the latest run, as far as can be told without asking it.
---@param board string
---@return string? reason
---@return string? kind As from `server.check`, or `"edited"`.
function online.obstacle(board)
  if online.news().edited then
    return "the run was reloaded, rewound or slowed", "edited"
  end
  return server.check(board)
end

---Sends the latest run, which has no obstacle. `run.finish` may have been called and not taken effect yet.
---@param board string
---@param name string
function online.send(board, name)
  if run.active() then
    state.to_send = state.to_send or {}
    state.to_send[board] = name
  else
    server.submit(board, text.tidy(name, MAX_NAME_CHARACTERS))
  end
end

function online.run_finished()
  local names = state.to_send or {}
  state.to_send = nil
  for board, name in pairs(names) do
    if not server.check(board) then
      online.send(board, name)
    end
  end
end

---@param reason string?
function online.tell_refusal(reason)
  toasts.announce("score_refused", { reason = text.shown(reason or "") }, "icon_lock")
end

---A day's board leaves the news once it has closed, so today's speaks for it.
---@param board string
---@param news ServerNews
---@return boolean
local function was_replaced(board, news)
  local name, date = calendar.split(board)
  local today = calendar.today()
  return (news.replaces or {})[date and today and calendar.board(name, today) or board] == true
end

---@param news ServerNews
function online.hear(news)
  if system.calling_mod() then
    error("only the runtime has news of the server", 2)
  end
  local before, now = online.news().submission, news.submission
  state.server = next(news) and news or nil
  if not now or (before and before.number == now.number and before.status == now.status) then
    return
  elseif now.status == "refused" then
    online.tell_refusal(now.reason)
    if now.name and now.score then
      local entry = { name = text.shown(now.name), score = now.score, seed = now.seed }
      boards.keep_unsent(now.board, entry, was_replaced(now.board, news))
    end
  elseif now.status == "waiting" then
    toasts.announce("score_waiting", { reason = text.shown(now.reason or "") }, "icon_trophy")
  elseif now.status == "entered" and not online.replaces(now.board) then
    toasts.announce(
      "score_entered",
      { id = "rank_on_board", values = { rank = now.rank or 0 } },
      "icon_trophy"
    )
  end
end

return online
