entities:
  star:
    shape: {type: star, inner: 0.55, outline_color: "#fff4c2", outline_width: 3}
    size: 52
    color: "base:gold"
    motion: {gravity: 160, spin: 120} # Pixels a second squared, and degrees a second.
    trail: {seconds: 0.35, width: 22, colors: ["#ffd24a70", "#ff6f9100"]}
    collider: {radius: 22, hits: [player]}
    remove_off_screen: true
    tags: [star]
    behaviours: [star]

particles:
  sparkle:
    shape: star
    count: 18
    size: [10, 22]
    speed: [120, 380]
    gravity: 600
    spin: [-300, 300]
    layer: 2
