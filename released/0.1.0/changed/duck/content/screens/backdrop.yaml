clouds:
  high: {sprite: cloud_1, y: 0.12, speed: 9, scale: 0.8}
  middle: {sprite: cloud_2, y: 0.26, speed: 15}
  low: {sprite: cloud_3, y: 0.4, speed: 22, scale: 0.9}
  wisp: {sprite: cloud_2, y: 0.07, speed: 6, scale: 0.55}

backdrops:
  menus:
    layers:
      - {id: meadow_far, height: 420, speed: 8}
      - {id: meadow_mid, height: 320, speed: 22}
      - {id: meadow_near, height: 220, speed: 50}
      - {id: meadow_ground, height: 90, speed: 110}
