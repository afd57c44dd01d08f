description: unicorns, dragons and castles
colors: {walls: "#43206b", ground: "#fdf1f8", route: "#f0568c", headings: "#8a2fa8"}
sky: "#c9a7f0"
land: "#8fd077"
frame: scallops
standing: [mushroom, tulip, evergreen-tree, castle, rose, tree]
floating: [sparkles, star, cloud, butterfly, moon]
stories:
  - {headline: "Lead Unicorn to the rainbow!", start: unicorn-face, finish: rainbow, shape: heart}
  - {headline: "Dragon is looking for treasure!", start: dragon, finish: gem-stone}
  - {headline: "Help Frog find his crown!", start: frog-face, finish: crown, shape: crown}
  - {headline: "Gallop to the castle!", start: horse, finish: castle, shape: shield}
  - {headline: "Which key opens the door?", start: old-key, finish: door}
  - {headline: "Swan is gliding to the rose!", start: swan, finish: rose, shape: swan}
  - {headline: "Find the magic wand!", start: owl, finish: magic-wand, shape: star}
  - {headline: "Bear smells porridge!", start: teddy-bear, finish: bowl-with-spoon}
  - {headline: "Help Pig get safely home!", start: pig, finish: house, shape: house}
  - {headline: "Cat has lost a boot!", start: cat, finish: womans-boots}
  - {headline: "Goose laid a golden egg!", start: 🪿, finish: egg, shape: egg}
  - {headline: "Look into the crystal ball!", start: unicorn-face, finish: crystal-ball, shape: mushroom}
