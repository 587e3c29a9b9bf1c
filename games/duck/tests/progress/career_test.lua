local career = require("progress.career")

-- One career goes on from test to test, as all of it would take too long for one.
local player = career.new(1, 1.2)

for minutes = 30, 120, 30 do
  test(
    ("balance: after %d minutes a slow bot is still gaining, and has more to gain"):format(minutes),
    function()
      career.play(player, minutes)
      local last = player.flights[#player.flights]
      expect.truthy(last.missions >= minutes / 3 and last.missions < 80, last.missions .. " missions")
      expect.truthy(last.upgrades >= minutes / 12 and last.upgrades < 15, last.upgrades .. " upgrades")
      local wait = career.longest_wait(player)
      expect.truthy(wait <= 6, wait .. " flights in a row gained nothing")
    end
  )
end
