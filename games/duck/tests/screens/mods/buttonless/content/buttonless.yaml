patches:
  - {target: "hud_controls/duck:abilities", delete: true}
