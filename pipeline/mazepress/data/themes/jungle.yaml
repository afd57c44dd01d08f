description: monkeys, tigers and tropical fruit
colors: {walls: "#173f2a", ground: "#f4fbe3", route: "#f2622e", headings: "#1f7a45"}
sky: "#8fdcc8"
land: "#55b04a"
frame: scallops
standing: [palm-tree, herb, hibiscus, tree, mushroom, seedling]
floating: [butterfly, leaf-fluttering-in-wind, cloud, parrot, sun]
stories:
  - {headline: "Monkey wants a banana!", start: monkey, finish: banana}
  - {headline: "Help Tiger find her cub!", start: tiger, finish: tiger-face, shape: heart}
  - {headline: "Elephant needs a drink!", start: elephant, finish: droplet, shape: elephant}
  - {headline: "Parrot spies a pineapple!", start: parrot, finish: pineapple}
  - {headline: "Sloth is off to his tree. Slowly!", start: sloth, finish: tree, shape: maple-leaf}
  - {headline: "Help Frog catch the fly!", start: frog-face, finish: fly, shape: droplet}
  - {headline: "Snake is sliding to her nest!", start: snake, finish: nest-with-eggs}
  - {headline: "Gorilla is looking for a coconut!", start: gorilla, finish: coconut, shape: banana}
  - {headline: "Take Giraffe to the tall palm!", start: giraffe-face, finish: palm-tree, shape: cloud}
  - {headline: "Croc is heading for the river!", start: crocodile, finish: water-wave, shape: turtle}
  - {headline: "Help Hippo find the melon!", start: hippopotamus, finish: watermelon}
  - {headline: "Lead Butterfly to the flower!", start: butterfly, finish: hibiscus, shape: pear}
