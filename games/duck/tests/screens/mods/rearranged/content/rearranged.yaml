hud_widgets:
  second_clock: {place: free, script: "duck:clock"}

screen_widgets:
  score: {place: pause, script: "duck:score"}

patches:
  - {target: "hud_widgets/duck:timer", delete: true}
