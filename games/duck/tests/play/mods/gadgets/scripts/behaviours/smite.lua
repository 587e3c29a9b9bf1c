-- Strikes every enemy in the sky.

local flight = require("duck:flight")

local smite = {}

function smite.spawn()
  for _, enemy in ipairs(world.all("enemy")) do
    flight.damage(enemy, 10)
  end
  flight.add_score(1000)
  flight.add_coins(5)
  flight.hurt(1)
  flight.start_power_up("duck:immunity")
end

return smite
