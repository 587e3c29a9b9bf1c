# What engine/testkit/api/test.lua declares, for selene.
base: tools/lua/coinop
globals:
  expect: {any: true}
  launch: {any: true}
  test: {any: true}
