local stand_in = {}

function stand_in.tick() end

return stand_in
