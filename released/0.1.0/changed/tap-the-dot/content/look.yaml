feel:
  main:
    center: [640, 382]
    palettes: [midnight, orchid, lagoon, ember, rose]
    palette_fade: 0.9 # seconds
    streak_notes: [0, 2, 4, 7, 9, 12, 14, 16] # semitones: a pentatonic scale, so any streak is in tune
    streak_shown: 3
    low_lives: 3
    hit_shake: 3 # pixels
    miss_shake: 10
    mark_time: 0.7 # seconds
    readout_time: 1.4
    results_delay: 0.6
    plotted_hits: 150
    demo_dots: [70, -50, 115, -20, 140, -100] # degrees
    demo_beat: 1.15 # seconds

palettes:
  midnight: {sky: "#050822", haze: "#33207d", ring: "#35e0ff", dot: "#ffd34d"}
  orchid: {sky: "#0c0524", haze: "#651c7c", ring: "#d08bff", dot: "#5dffc8"}
  lagoon: {sky: "#02101e", haze: "#0a5268", ring: "#3dffb5", dot: "#ff9cc2"}
  ember: {sky: "#13051f", haze: "#7d2048", ring: "#ffa552", dot: "#6fe7ff"}
  rose: {sky: "#090426", haze: "#3f1fa3", ring: "#ff6bbd", dot: "#cbff66"}

colors:
  ink: "#0a0b2a"
  track: "#0c1040"
  glass: "#0a0b2ab0"
  white: "#f4f7ff"
  mist: "#a3abdd"
  gloom: "#4d5299"
  early: "#6cc8ff"
  late: "#ff9a6b"
  perfect: "#ffe680"
  perfect_band: "#ffb0201c"
  perfect_edge: "#ffd96650"
  hurt: "#ff4d79"

settings:
  flashes: {name: flashes, default: true, order: 50}

sprites:
  logo: art/logo.svg
  beam: art/beam.svg
  far_city: {file: art/far_city.svg, size: [1400, 280]}
  near_city: {file: art/near_city.svg, size: [1400, 190]}
