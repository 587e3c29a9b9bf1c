sprites:
  pine: pine.svg
  tower: tower.svg
  balloon: balloon.svg
  storm_cloud: storm_cloud.svg
  saw: saw.svg
  crate: crate.svg
