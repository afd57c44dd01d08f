description: pumpkins, bats and friendly ghosts
colors: {walls: "#2d1648", ground: "#fff2df", route: "#f26b1d", headings: "#6a2ca0"}
sky: "#4b2a7b"
land: "#e8892b"
frame: zigzag
standing: [pumpkin, headstone, mushroom, candle, derelict-house-building]
floating: [bat, moon, star, spider-web, fallen-leaf, ghost]
stories:
  - {headline: "Help Ghost find the haunted house!", start: ghost, finish: derelict-house-building}
  - {headline: "Light up the pumpkin!", start: candle, finish: pumpkin, shape: pumpkin}
  - {headline: "Fly Bat to the Moon!", start: bat, finish: moon, shape: moon}
  - {headline: "Spider is off to her web!", start: spider, finish: spider-web}
  - {headline: "Cat has lost her broom!", start: cat, finish: broom, shape: star}
  - {headline: "Trick or treat!", start: pumpkin, finish: candy, shape: ghost}
  - {headline: "Help Skull find his bone!", start: skull, finish: bone, shape: bone}
  - {headline: "Owl is flying to the castle!", start: owl, finish: castle}
  - {headline: "Wolf wants to howl at the Moon!", start: wolf-face, finish: full-moon-with-face, shape: maple-leaf}
  - {headline: "Who will drink the potion?", start: frog-face, finish: test-tube, shape: droplet}
  - {headline: "Monster wants a lollipop!", start: alien-monster, finish: lollipop}
  - {headline: "Rat is sneaking to the apple!", start: rat, finish: apple, shape: apple}
