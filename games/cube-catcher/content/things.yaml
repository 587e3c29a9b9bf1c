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

  bomb:
    extends: falling
    tags: [target, bomb]
    motion: {speed: 130, gravity: 45}
    collider: {radius: 44}
    behaviours: [bomb]
    emitter: {particles: fuse, rate: 50, offset: [25, -66]}

  saw:
    extends: falling
    tags: [target, threat]
    points: -10
    # Smaller than it looks, so that a near miss is a miss.
    collider: {radius: 38}
    # In front of the cubes and their points, so that nothing hides it.
    layer: 4
    behaviours: [saw]

cubes:
  plain: {entity: cube, weight: 100}

threats:
  saw: {entity: saw, stun: 0.8, crossing_speed: 640, name: saw, hint: saw_hint} # seconds; pixels a second

sprites:
  bomb: art/bomb.svg
  saw: art/saw.svg
  chip: art/chip.svg
  puff: art/puff.svg
  icon_pause: art/pause.svg
  icon_clock: art/clock.svg
  icon_help: art/help.svg
  icon_medal: art/medal.svg
  icon_calendar: art/calendar.svg
  icon_watch: art/watch.svg
  icon_share: art/share.svg
