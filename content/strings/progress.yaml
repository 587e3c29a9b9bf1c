strings:
  thousands: ","
  with_unit: "{value} {unit}"

  store: Store
  store_empty: Nothing is for sale.
  store_hint: Point at an item to try it on
  item_owned: Owned
  item_worn: Wearing
  item_free: Free
  about_buy: {text: "Buy it for {coins} coins.", one: Buy it for 1 coin., zero: It is yours for the asking.}
  about_missing: {text: "You need {coins} more coins.", one: You need 1 more coin.}
  about_locked: "Unlocked by the achievement {achievement}. {description}"
  about_owned: It is yours to wear.
  about_worn: You are wearing it.
  about_removable: You are wearing it. Choose it again to take it off.
  items_away_title: A mod is missing
  items_away:
    text: "{count} of your items are kept until it is back."
    one: One of your items is kept until it is back.

  achievements: "Achievements: {earned} of {all}"
  achievement_unlocked: Achievement unlocked!
  achievements_none: This game has no achievements.
  achievement_done: Done!
  achievement_reward: "Unlocks {items}"
  list_separator: ", "
  out_of: "{value} / {goal}"
