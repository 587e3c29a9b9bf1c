-- Holds toasts with H, and releases them with R. D opens a dialog that has no title.

local toast = require("base:toast")

local banner = {}

function banner.input(event)
  if event.type == "press" and event.button == "h" then
    toast.hold("card")
  elseif event.type == "press" and event.button == "r" then
    toast.release("card")
  elseif event.type == "press" and event.button == "d" then
    scene.push("bare")
  end
end

return banner
