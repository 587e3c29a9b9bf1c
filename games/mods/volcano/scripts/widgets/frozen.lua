-- Counts the shots that Frost has frozen in this flight.

local frozen = {}

---@return ui.Widget? widget Nothing until there is something to count, since most flights never see Frost.
function frozen.screen()
  if (state.frozen or 0) == 0 then
    return nil
  end
  return ui.row({
    gap = 6,
    ui.image({ sprite = "frost", width = 34, height = 34 }),
    ui.label({
      id = "frozen",
      text = tr("frozen", { count = state.frozen }),
      size = 20,
      weight = 800,
      color = "ice",
      outline_color = "duck:hud_ink",
      outline_width = 3,
    }),
  })
end

return frozen
