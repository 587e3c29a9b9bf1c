# The challenge's special cubes. Each has its own outline, emblem and colours, whatever colour the player has chosen.
# Lengths are pixels, times are seconds, and speeds are pixels a second.
entities:
  prism:
    extends: cube
    tags: [target, cube, prism]
    points: 5
    emblem: star
    emblem_color: paper
    ornament: halo
    emitter: {particles: glitter, rate: 26}
    catch_particles: stars
    catch_sound: prism

  lock:
    extends: cube
    points: 8
    hits_needed: 3
    face_colors: ["#aab4c2"]
    emblem: keyhole
    emblem_color: night
    ornament: shackle
    upright: true
    catch_particles: stars
    catch_sound: lock_open

  gift:
    extends: cube
    contents: {cube: small, count: 4, spacing: 96}
    face_colors: ["#ff7ac2"]
    emblem: ribbon
    emblem_color: paper
    ornament: bow
    upright: true
    catch_sound: gift

  small:
    extends: cube
    face_colors: ["#fff0f7"]
    emblem: ribbon
    emblem_color: "#e83e9c"
    motion: {speed: 0, gravity: 240}

  ice:
    extends: cube
    frost: {seconds: 3, speed: 110}
    face_colors: [frost]
    emblem: snowflake
    emblem_color: "#1668c9"
    ornament: icicles
    upright: true
    catch_particles: snow
    catch_sound: ice

  lightning:
    extends: cube
    face_colors: ["#3b3478"]
    emblem: bolt
    emblem_color: "#ffe94a"
    ornament: sparks
    upright: true
    catch_particles: embers
    catch_sound: lightning

# Each names its script twice, so that it comes back if a mod that has replaced the `script` fails.
cubes:
  prism: {entity: prism, special: true, weight: 100, order: 1, name: prism, hint: prism_hint}
  lock: {entity: lock, special: true, weight: 80, from: 12, order: 2, name: lock, hint: lock_hint, script: lock, fallback: lock}
  gift: {entity: gift, special: true, weight: 100, from: 12, order: 3, name: gift, hint: gift_hint, script: gift, fallback: gift}
  ice: {entity: ice, special: true, weight: 100, from: 24, order: 4, name: ice, hint: ice_hint, script: ice, fallback: ice}
  lightning:
    {entity: lightning, special: true, weight: 80, from: 30, order: 5, name: lightning, hint: lightning_hint,
     script: lightning, fallback: lightning}
  # Only a gift drops these.
  small: {entity: small, weight: 0, size: 0.72}

sprites:
  halo: art/halo.svg
  shackle: art/shackle.svg
  bow: art/bow.svg
  icicles: art/icicles.svg
  sparks: art/sparks.svg
