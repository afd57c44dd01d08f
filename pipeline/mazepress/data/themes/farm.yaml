description: cows, chicks and a busy tractor
colors: {walls: "#5a2d14", ground: "#fff7e0", route: "#2f9fe0", headings: "#b8361f"}
sky: "#7ccbf0"
land: "#86c850"
frame: stitches
standing: [tree, sunflower, ear-of-rice, seedling, tulip, house]
floating: [cloud, sun, bee, cloud, butterfly]
stories:
  - {headline: "Help Cow find the clover!", start: cow, finish: four-leaf-clover}
  - {headline: "Pig wants a juicy apple!", start: pig, finish: apple, shape: pig}
  - {headline: "Drive the tractor to the corn!", start: tractor, finish: corn}
  - {headline: "Help Chick find Mother Hen!", start: chick, finish: chicken, shape: egg}
  - {headline: "Horse would love a carrot!", start: horse, finish: carrot, shape: apple}
  - {headline: "Bring Sheep back to the farm!", start: sheep, finish: house, shape: cloud}
  - {headline: "Where did Dog bury his bone?", start: dog, finish: bone, shape: bone}
  - {headline: "Lead Duck to her nest!", start: duck, finish: nest-with-eggs, shape: duck}
  - {headline: "Cat is thirsty for milk!", start: cat, finish: glass-of-milk}
  - {headline: "Rooster must wake the Sun!", start: rooster, finish: sun-with-face}
  - {headline: "Mouse smells cheese!", start: mouse, finish: cheese, shape: house}
  - {headline: "Goat is after the broccoli!", start: goat, finish: broccoli}
