kinds:
  opponents:
    description: A computer player.
    fields:
      name: {type: string, description: What the player sees it called.}
      depth: {type: integer, minimum: 1, maximum: 6, description: How many moves it looks ahead.}
    required: [name, depth]

opponents:
  sleepy: {name: Sleepy, depth: 2}
  awake: {name: Awake, depth: 4}
  sharp: {name: Sharp, depth: 6}

actions:
  left: [left, a, pad_left]
  right: [right, d, pad_right]
  drop: [space, enter, down, pad_south]
  point: [mouse_left, touch]
  undo: [u, backspace, pad_west]
  new_game: [n, pad_start]
  opponent: [o, pad_north]

colors:
  sun: "#ffd25a"
  moon: "#cfeaff"

sprites:
  board: art/board.svg
  sun: art/sun.svg
  moon: art/moon.svg

entities:
  board: {sprite: board, x: 640, y: 424, layer: 2}
  sun: {sprite: sun, layer: 1}
  moon: {sprite: moon, layer: 1}
  leaving: {layer: 3, lifetime: 0.3}
  ring: {shape: {type: circle, outline_color: "#fff", outline_width: 5}, color: "#fff0", size: 76, layer: 3}
  star: {shape: {type: star, points: 4, inner: 0.35}, size: 14, color: moon, layer: -2}

particles:
  stars: {shape: star, count: 14, size: [10, 22], speed: [120, 380], gravity: 500, life: [0.6, 1.2], spin: [-200, 200], layer: 4}

themes:
  default:
    extends: "base:default"
    palette: {surface: "#26245e", control: "#3d3fb0", inset: "#1a1846", accent: sun, on_accent: "#5a2d14", muted: "#a9aee8"}

sounds:
  move:
    layers: [{note: E5, volume: 0.4, envelope: {decay: 0.05}}]
  land:
    pitch_variation: 1
    layers:
      - {wave: triangle, note: G3, slide: -5, volume: 1.4, envelope: {decay: 0.12}}
      - {wave: noise, volume: 0.4, envelope: {decay: 0.03}, filter: {mode: bandpass, cutoff: 1800}}
  undo:
    layers: [{note: C4, slide: 14, envelope: {attack: 0.04, decay: 0.16}}]
  win:
    layers: [{notes: C5 E5 G5 B5 C6+E6, length: 0.1, fm: {ratio: 2, decay: 0.3}, envelope: {decay: 0.7}}]
    reverb: {time: 1.4}
  lose:
    layers: [{wave: triangle, notes: G4 E4 D4 A3+C4, length: 0.18, envelope: {decay: 0.6}}]
    reverb: {time: 1.4}
