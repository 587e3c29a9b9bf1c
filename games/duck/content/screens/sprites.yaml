sprites:
  title: title.svg
  trophy: trophy.svg
  lock: lock.svg
  medal: medal.svg
