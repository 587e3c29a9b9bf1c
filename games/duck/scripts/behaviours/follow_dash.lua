-- A part of the pilot: while a dash lasts, its speed takes the place of the one that was steered.

---@type PilotBehaviour
local follow_dash = {}

function follow_dash.tick(duck)
  if duck.dash and state.hearts > 0 then
    duck.vx, duck.vy = duck.dash.vx, duck.dash.vy
  end
end

return follow_dash
