-- Shows a very long list a page at a time, since a screen holds only so many widgets.

local lists = require("internal.lists")

local PAGE_LENGTH = 120

local pages = {}

---@generic T
---@param list T[]
---@param page integer? From 1.
---@param turn fun(page: integer)
---@return T[] shown
---@return ui.Widget|false buttons False when all fits on one page.
function pages.cut(list, page, turn)
  local last = math.ceil(#list / PAGE_LENGTH)
  if last <= 1 then
    return list, false
  end
  page = math.min(page or 1, last)
  local function button(id, text, target)
    local enabled = target >= 1 and target <= last
    return ui.button({
      id = id,
      text = text,
      size = "small",
      enabled = enabled,
      value = target,
      on_click = turn,
    })
  end
  local buttons = ui.row({
    gap = 12,
    justify = "center",
    button("previous_page", "<", page - 1),
    ui.label({ id = "page", text = tr("out_of", { value = page, goal = last }) }),
    button("next_page", ">", page + 1),
  })
  return lists.slice(list, (page - 1) * PAGE_LENGTH + 1, page * PAGE_LENGTH), buttons
end

---A `turn` that keeps the page in the scene's data, as `list_page`.
---@param page integer
function pages.turn(page)
  scene.data().list_page = page
end

return pages
