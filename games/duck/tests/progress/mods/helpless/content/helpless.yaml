patches:
  - {target: "abilities/duck:*", delete: true}
