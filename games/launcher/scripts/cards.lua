-- A card for each game, sized to suit how many there are.

local GAP = 20
local PADDING = 10
local MOST_COLUMNS = 4
-- By the number of games; more than these share a grid of small cards.
local WIDTHS = { 540, 460, 370 }
local SMALL_WIDTH = 268

---@class CardHandlers
---@field pick fun(game: GameCard)
---@field point_at fun(game: GameCard) The pointer or the focus has come to its card.

local cards = {}

---The game's picture, or its colour when it has none.
---@param game GameCard
---@param width number
---@return ui.Widget
local function picture(game, width)
  local height = math.round(width * 9 / 16)
  if game.sprite then
    return ui.image({ sprite = game.sprite, width = width, height = height })
  end
  return ui.canvas({
    width = width,
    height = height,
    draw = function()
      local color = game.color or "neon"
      draw.rect(0, 0, width, height, { color = "ink", to_color = draw.mix("haze", color, 0.2), radius = 8 })
      local x, y, radius = width / 2, height / 2, height * 0.27
      draw.circle(x, y, radius, { color = color, blur = radius / 2, alpha = 0.5, blend = "add" })
      draw.circle(x, y, radius, { color = "ink", outline_width = 3, outline_color = color })
      draw.sprite("base:icon_play", x, y, { color = color, height = radius })
    end,
  })
end

---@param color string
---@return ui.Widget
local function play_badge(color)
  return ui.row({
    background = "ink",
    border_color = color,
    border_width = 2,
    radius = 16,
    width = 88,
    height = 32,
    gap = 4,
    justify = "center",
    ui.image({ sprite = "base:icon_play", color = color, width = 16, height = 16 }),
    ui.label({ text = tr("play"), size = 16, weight = 700 }),
  })
end

---@param game GameCard
---@param width number
---@param is_first boolean
---@param handlers CardHandlers
---@return ui.Widget
local function card(game, width, is_first, handlers)
  local roomy, inner = width > SMALL_WIDTH, width - 2 * PADDING
  return ui.button({
    id = game.id,
    width = width,
    padding = PADDING,
    align = "start",
    radius = 16,
    focus = is_first,
    silent = true,
    on_click = function()
      handlers.pick(game)
    end,
    on_hover = function(over)
      if over then
        handlers.point_at(game)
      end
    end,
    ui.column({
      width = inner,
      picture(game, inner),
      ui.column({
        padding = { 12, 8, 6, 8 },
        gap = 6,
        ui.row({
          gap = 8,
          ui.label({ text = game.name, size = roomy and 26 or 20, weight = 800, grow = 1 }),
          roomy and play_badge(game.color or "neon"),
        }),
        roomy
          and ui.label({ text = game.description, tone = "muted", size = 16, wrap = true, max_height = 66 }),
      }),
    }),
  })
end

---@param games GameCard[]
---@param handlers CardHandlers
---@return ui.Widget
function cards.shelf(games, handlers)
  local width = WIDTHS[#games] or SMALL_WIDTH
  local grid = { columns = math.min(#games, MOST_COLUMNS), gap = GAP, padding = 12 }
  for index, game in ipairs(games) do
    grid[index] = card(game, width, index == 1, handlers)
  end
  return ui.scroll({ id = "shelf", max_height = 520, ui.grid(grid) })
end

return cards
