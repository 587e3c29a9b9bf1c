patches:
  - target: ducks/duck:player
    set: {pilot_parts.shoot: listen, pilot_parts.take_hits: "duck:nothing"}
