local stand_in = {}

function stand_in.screen() end

return stand_in
