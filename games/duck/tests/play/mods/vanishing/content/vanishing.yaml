patches:
  - {target: "feel/duck:main", set: {hud_faded: 0}}
