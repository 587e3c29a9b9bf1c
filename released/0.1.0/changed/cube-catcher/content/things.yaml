# Sizes are pixels, speeds are pixels a second, and gravity is pixels a second squared.
entities:
  falling:
    abstract: true
    motion: {direction: 90, speed: 110, gravity: 110}
    remove_off_screen: true
    points: 1

  cube:
    extends: falling
    tags: [target, cube]
    collider: {radius: 52}
    behaviours: [cube]
    emblem: diamond

  prism:
    extends: cube
    tags: [target, cube, prism]
    points: 5
    emblem: star
    emitter: {particles: glitter, rate: 26}

  bomb:
    extends: falling
    tags: [target, bomb]
    motion: {speed: 130, gravity: 45}
    collider: {radius: 44}
    behaviours: [bomb]
    emitter: {particles: fuse, rate: 50, offset: [25, -66]}

sprites:
  bomb: art/bomb.svg
  chip: art/chip.svg
  puff: art/puff.svg
  icon_pause: art/pause.svg
  icon_clock: art/clock.svg
  icon_watch: art/watch.svg
  icon_share: art/share.svg
