events:
  setting_changed:
    description: A setting has a new value. The data has its `id`, as `pack:id`, and its `value`.
  score_entered:
    description: A score has gone on a board. The data has the `board`, `name`, `score` and `rank`.
  stat_changed:
    description: A stat has a new value. The data has its `id`, its `value`, and the `key` if one was given.
  achievement_unlocked:
    description: An achievement has been earned. The data has its `id`.
  item_bought:
    description: An item has been paid for. The data has its `id` and its `price`.
  item_worn:
    description: The player has changed what a slot holds. The data has the `slot`, and the item's `id` unless it is now empty.
  controls_changed:
    description: An action has been bound to other buttons, the defaults have been restored, or keys have other labels.
