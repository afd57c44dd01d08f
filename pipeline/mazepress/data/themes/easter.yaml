description: bunnies, chicks and spring flowers
colors: {walls: "#43307a", ground: "#fffbe6", route: "#f0568c", headings: "#b3338a"}
sky: "#9fdcf5"
land: "#9bd868"
frame: dots
standing: [tulip, flower, egg, seedling, basket, herb]
floating: [butterfly, cloud, bee, sun, cherry-blossom]
stories:
  - {headline: "Help Bunny find the egg!", start: rabbit, finish: egg, shape: egg}
  - {headline: "Chick is looking for Mother Hen!", start: hatching-chick, finish: chicken}
  - {headline: "Bunny wants a crunchy carrot!", start: rabbit-face, finish: carrot, shape: rabbit}
  - {headline: "Lead Lamb to the clover!", start: sheep, finish: four-leaf-clover, shape: cloud}
  - {headline: "Fill the Easter basket!", start: egg, finish: basket}
  - {headline: "Bee is buzzing to the tulip!", start: bee, finish: tulip, shape: heart}
  - {headline: "Help Duck back to her nest!", start: duck, finish: nest-with-eggs, shape: duck}
  - {headline: "Where is the chocolate?", start: rabbit, finish: chocolate-bar}
  - {headline: "Butterfly is off to the flowers!", start: butterfly, finish: bouquet, shape: star}
  - {headline: "Snail wants a spring salad!", start: snail, finish: herb, shape: mushroom}
  - {headline: "Chick has spotted a cupcake!", start: front-facing-baby-chick, finish: cupcake, shape: egg}
  - {headline: "Follow Ladybug to the rainbow!", start: ladybug, finish: rainbow}
