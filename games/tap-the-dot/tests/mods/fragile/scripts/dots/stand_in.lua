local stand_in = {}

function stand_in.hit()
  return false
end

return stand_in
