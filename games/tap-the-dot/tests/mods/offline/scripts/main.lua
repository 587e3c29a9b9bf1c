-- Disables the board, as a server that is out of reach would.

local scores = require("base:scores")

local offline = {}

function offline.start()
  scores.disable("main", "The server is out of reach.")
end

return offline
