settings:
  difficulty: {name: difficulty, default: "duck:normal", choices_from: difficulties, order: 8}

patches:
  - target: settings/base:player_name
    set: {hidden: false}
