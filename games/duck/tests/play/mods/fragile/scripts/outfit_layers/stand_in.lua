local stand_in = {}

function stand_in.draw() end

return stand_in
