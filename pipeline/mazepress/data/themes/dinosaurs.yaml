description: volcanoes, eggs and hungry giants
colors: {walls: "#1f4d2b", ground: "#fdf6dd", route: "#f0562e", headings: "#2b7a36"}
sky: "#58b7e6"
land: "#7cc456"
frame: zigzag
standing: [palm-tree, volcano, herb, rock, cactus, seedling, tree]
floating: [cloud, sun, cloud, comet, leaf-fluttering-in-wind]
stories:
  - {headline: "Help T-Rex find his dinner!", start: t-rex, finish: slice-of-pizza}
  - {headline: "Lead Longneck to the tasty tree!", start: sauropod, finish: tree, shape: egg}
  - {headline: "Hurry back to the nest!", start: t-rex, finish: nest-with-eggs, shape: heart}
  - {headline: "Run from the volcano!", start: sauropod, finish: palm-tree, shape: volcano}
  - {headline: "Who left these footprints?", start: lizard, finish: paw-prints}
  - {headline: "Help Turtle reach the sea!", start: turtle, finish: water-wave, shape: turtle}
  - {headline: "Croc wants a fish supper!", start: crocodile, finish: fish}
  - {headline: "Find the juicy leaves!", start: sauropod, finish: herb, shape: maple-leaf}
  - {headline: "Help T-Rex find a friend!", start: t-rex, finish: sauropod, shape: sauropod}
  - {headline: "Take Mammoth to the mountains!", start: mammoth, finish: snow-capped-mountain, shape: cloud}
  - {headline: "Longneck needs a drink!", start: sauropod, finish: droplet}
  - {headline: "Guide Dodo to her egg!", start: dodo, finish: egg, shape: droplet}
  - {headline: "Race T-Rex to the volcano!", start: t-rex, finish: volcano, shape: bone}
  - {headline: "Dig up the giant bone!", start: pick, finish: bone, shape: t-rex}
