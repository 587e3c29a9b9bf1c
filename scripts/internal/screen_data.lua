-- Checked copies of the data that base's screens are opened with.

local check = require("internal.check")
local exits = require("internal.exits")

local screen_data = {}

---@param board any
---@param options BoardOptions
---@return table
function screen_data.leaderboard(board, options)
  local data = exits.read(options)
  local title, highlight = options.title, options.highlight
  data.board = check.key(board, "board")
  data.title = title and check.words(title, "title") or nil
  data.highlight = highlight and check.finite(highlight, "highlight") or nil
  data.filled = check.flag(options.filled, "filled")
  return data
end

---@param options SettingsOptions
---@return table
function screen_data.settings(options)
  local data = exits.read(options)
  data.backup = check.flag(options.backup, "backup")
  data.online = check.flag(options.online, "online")
  return data
end

return screen_data
