-- Fails when a test types "fail".

local mod = {}

function mod.input(event)
  if event.type == "text" and event.text == "fail" then
    error("oops")
  end
end

return mod
