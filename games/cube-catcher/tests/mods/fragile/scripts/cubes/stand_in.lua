local stand_in = {}

function stand_in.catch()
  return false
end

return stand_in
