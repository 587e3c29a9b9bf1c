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
      draw.rect(
        0,
        0,
        width,
        height,
        { color = draw.mix("ink", color, 0.15), to_color = draw.mix("ink", color, 0.55), radius = 8 }
      )
      draw.circle(
        width / 2,
        height / 2,
        height * 0.27,
        { color = "#00000030", outline = 3, outline_color = color }
      )
      draw.sprite("base:icon_play", width / 2, height / 2, { height = height * 0.3 })
    end,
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
        padding = { 12, 8, 4, 8 },
        gap = 4,
        ui.row({
          gap = 8,
          ui.label({ text = game.name, size = roomy and 26 or 20, weight = 800, grow = 1 }),
          ui.image({ sprite = "base:icon_play", color = game.color or "neon", width = 22, height = 22 }),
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
