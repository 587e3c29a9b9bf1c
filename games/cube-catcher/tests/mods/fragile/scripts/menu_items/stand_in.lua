local stand_in = {}

function stand_in.click() end

return stand_in
