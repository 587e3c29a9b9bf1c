local fail = {}

function fail.click()
  error("oops")
end

return fail
