# The globals of a pack's scripts, for selene. Their types are in engine/sim/api/.
base: lua51
globals:
  bit32: {any: true}
  camera: {any: true}
  defs: {any: true}
  draw: {any: true}
  emit: {any: true}
  fx: {any: true}
  input: {any: true}
  packs: {any: true}
  random: {any: true}
  run: {any: true}
  save: {any: true}
  scene: {any: true}
  server: {any: true}
  sound: {any: true}
  state: {any: true}
  system: {any: true}
  timer: {any: true}
  tr: {any: true}
  tween: {any: true}
  ui: {any: true}
  utf8: {any: true}
  world: {any: true}
  math.atan: {any: true}
  math.clamp: {any: true}
  math.lerp: {any: true}
  math.log: {any: true}
  math.round: {any: true}
  math.sign: {any: true}
  dofile: {removed: true}
  getfenv: {removed: true}
  load: {removed: true}
  loadfile: {removed: true}
  loadstring: {removed: true}
  module: {removed: true}
  setfenv: {removed: true}
