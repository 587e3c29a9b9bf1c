entities:
  ball:
    shape: {type: circle}
    size: 16
    color: "#ffd84d"
    motion: {bounce: true}
  wall: {shape: {}, size: 24, color: "#8590b5", tags: [wall], collider: {}}

starts:
  plain: {scene: room}
  vignette: {scene: room, options: {screen: "base:vignette"}}
  crt: {scene: room, options: {screen: "base:crt"}}
  bloom: {scene: room, options: {screen: "base:bloom"}}
  blur: {scene: room, options: {screen: "base:blur"}}
  dissolve: {scene: room, options: {each: "base:dissolve"}}
  lights: {scene: room, options: {lights: 20}}
