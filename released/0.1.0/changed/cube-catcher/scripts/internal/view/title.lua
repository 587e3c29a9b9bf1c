-- Paints the main menu's title, and the shower of cubes on either side of it.

local bomb = require("internal.view.bomb")
local solid = require("internal.view.solid")

local BLOCKS = {
  { emblem = "letter_c", color = "teal" },
  { emblem = "letter_u", color = "red" },
  { emblem = "letter_b", color = "blue" },
  { emblem = "letter_e", color = "violet" },
}
local BLOCK_SIZE, BLOCK_PITCH = 94, 122
local SHOWER_CUBES = 10
---Pixels: how wide the shower is at each side, and how far past the screen it starts and ends.
local SHOWER_WIDTH, OFF_SCREEN = 270, 90

local title = {}

---Four lettered blocks that drop into place over the rest of the name.
---@param x number
---@param y number
---@param now number
function title.draw(x, y, now)
  for index, block in ipairs(BLOCKS) do
    local landed = tween.ease("out_bounce", (now - 0.08 * index) / 0.7)
    local bob = 5 * math.sin(now * 2 + index)
    solid.draw(x + (index - 2.5) * BLOCK_PITCH, math.lerp(-BLOCK_SIZE, y + bob, landed), {
      size = BLOCK_SIZE,
      colors = { block.color },
      upright = true,
      axis = 180 + (index - 2.5) * 26 + 16 * math.sin(now * 1.1 + index * 2),
      turn = 24,
      emblem = block.emblem,
      emblem_color = "paper",
    })
  end
  local style =
    { size = 84, weight = 900, spacing = 7, align = "center", valign = "middle", outline_width = 5 }
  style.color, style.outline_color = "ink", "ink"
  draw.text(tr("title"), x + 3, y + 122, style)
  style.color = "paper"
  draw.text(tr("title"), x + 3, y + 116, style)
end

---@param now number
function title.shower(now)
  local feel, width, height = defs.feel.main, system.size()
  local function fallen(head_start, speed)
    return (head_start + speed * now) % (height + 2 * OFF_SCREEN) - OFF_SCREEN
  end
  for index = 1, SHOWER_CUBES do
    -- Steps of the golden ratio scatter them evenly. The later ones are nearer: larger and faster.
    local inset, nearness = 50 + SHOWER_WIDTH * (index * 0.618 % 1), index / SHOWER_CUBES
    local y = fallen(index * 367, math.lerp(35, 80, nearness))
    solid.draw(index % 2 == 0 and inset or width - inset, y, {
      size = feel.cube_size * math.lerp(0.45, 1.15, nearness),
      colors = { feel.rainbow[index % #feel.rainbow + 1] },
      emblem = "diamond",
      axis = index * 77,
      turn = index * 40 + y * feel.tumble,
    })
  end
  bomb.draw(width - 200, fallen(330, 48), { scale = 1.25, angle = 14 * math.sin(now * 2), time = now })
end

return title
