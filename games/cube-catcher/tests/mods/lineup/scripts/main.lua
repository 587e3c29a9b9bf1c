-- Stands a cube of each colour, each special cube, a bomb and a saw in rows across the field.

local OTHERS = { "prism", "lock", "gift", "ice", "lightning", "bomb", "saw" }

local lineup = {}

local function stand(id, x, y, color)
  world.spawn("cube-catcher:" .. id, { x = x, y = y, color = color }, { motion = { speed = 0, gravity = 0 } })
end

lineup.on = {
  ["base:run_started"] = function()
    for _, y in ipairs({ 130, 440 }) do
      local x = 70
      for _, paint in pairs(defs.paints) do
        x = x + 160
        stand("cube", x, y, paint.color)
      end
      for index, id in ipairs(OTHERS) do
        stand(id, 160 * index, y + 130)
      end
    end
  end,
}

return lineup
