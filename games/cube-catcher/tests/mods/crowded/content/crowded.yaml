# More on every screen than the game was laid out for.
hud_widgets:
  top_left: {place: top_left, script: note}
  top: {place: top, script: note}
  top_right: {place: top_right, script: note}
  center: {place: center, script: note}
  bottom_left: {place: bottom_left, script: note}
  bottom: {place: bottom, script: note}
  bottom_right: {place: bottom_right, script: note}

hud_controls:
  one: {place: dock, script: note}
  two: {place: dock, script: note}

screen_widgets:
  home: {place: home, script: note}
  pause: {place: pause, script: note}
  over: {place: over, script: note}

menu_items:
  home_extra_1: {menu: home, name: extra, action: settings}
  home_extra_2: {menu: home, name: extra, action: settings}
  home_extra_3: {menu: home, name: extra, action: settings}
  home_extra_4: {menu: home, name: extra, action: settings}
  home_extra_5: {menu: home, name: extra, action: settings}
  pause_extra_1: {menu: pause, name: extra, action: settings}
  pause_extra_2: {menu: pause, name: extra, action: settings}
  pause_extra_3: {menu: pause, name: extra, action: settings}
  pause_extra_4: {menu: pause, name: extra, action: settings}
  pause_extra_5: {menu: pause, name: extra, action: settings}
  over_extra_1: {menu: over, name: extra, action: settings}
  over_extra_2: {menu: over, name: extra, action: settings}
  over_extra_3: {menu: over, name: extra, action: settings}
  over_extra_4: {menu: over, name: extra, action: settings}
  over_extra_5: {menu: over, name: extra, action: settings}

strings:
  extra: Another item
