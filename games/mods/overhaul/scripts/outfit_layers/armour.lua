-- Draws a breastplate on the duck in flight, while it has armour.

local armour = {}

---@param pose DuckPose
function armour.draw(pose)
  if pose.duck and state.plates > 0 then
    draw.sprite("breastplate", 0, 0, { flash = pose.flash })
  end
end

return armour
