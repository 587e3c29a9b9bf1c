# More buttons than any menu has room for.
menu_items:
  item: {abstract: true, name: "duck:home", action: main_menu}
  home_1: {extends: item, menu: home}
  home_2: {extends: item, menu: home}
  home_3: {extends: item, menu: home}
  home_4: {extends: item, menu: home}
  home_5: {extends: item, menu: home}
  home_6: {extends: item, menu: home}
  home_7: {extends: item, menu: home}
  home_8: {extends: item, menu: home}
  pause_1: {extends: item, menu: pause}
  pause_2: {extends: item, menu: pause}
  pause_3: {extends: item, menu: pause}
  pause_4: {extends: item, menu: pause}
  pause_5: {extends: item, menu: pause}
  pause_6: {extends: item, menu: pause}
  pause_7: {extends: item, menu: pause}
  pause_8: {extends: item, menu: pause}
  over_1: {extends: item, menu: over}
  over_2: {extends: item, menu: over}
  over_3: {extends: item, menu: over}
  over_4: {extends: item, menu: over}
  over_5: {extends: item, menu: over}
  over_6: {extends: item, menu: over}
  over_7: {extends: item, menu: over}
  over_8: {extends: item, menu: over}
