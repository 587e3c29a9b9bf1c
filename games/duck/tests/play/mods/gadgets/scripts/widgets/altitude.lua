-- Shows how high the duck is.

local flight = require("duck:flight")

local altitude = {}

function altitude.screen()
  return ui.label({ id = "altitude", text = math.round(defs.rules["duck:main"].ground - flight.duck().y) })
end

return altitude
