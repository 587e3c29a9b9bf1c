-- What is known of the leaderboard server, and of the mods that keep a run off its boards.

local toast = require("toast")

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
  online.note_mods()
end

---Whether the server's board stands in for the one on this machine.
---@param board string
---@return boolean
function online.replaces(board)
  return (online.news().replaces or {})[board] == true and not online.mods()
end

---@param news ServerNews
function online.hear(news)
  local before, now = online.news().submission, news.submission
  state.server = next(news) and news or nil
  if not now or (before and before.number == now.number and before.status == now.status) then
    return
  elseif now.status == "refused" then
    local reason = (now.reason or ""):gsub("`", ""):gsub("^%l", string.upper)
    toast.show({ title = tr("score_refused"), text = reason, sprite = "icon_lock" })
  elseif now.status == "entered" and not online.replaces(now.board) then
    local text = tr("rank_on_board", { rank = now.rank or 0 })
    toast.show({ title = tr("score_entered"), text = text, sprite = "icon_trophy" })
  end
end

return online
