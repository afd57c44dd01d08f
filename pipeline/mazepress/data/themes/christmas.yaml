description: snowmen, reindeer and presents
colors: {walls: "#14452f", ground: "#fff6ee", route: "#f0503c", headings: "#b81f2a"}
sky: "#b8232f"
land: "#eef6fb"
frame: stars
standing: [christmas-tree, gift, evergreen-tree, snowman-without-snow, house]
floating: [snowflake, star, bell, snowflake, sparkles]
stories:
  - {headline: "Help Snowman find his hat!", start: snowman-without-snow, finish: top-hat}
  - {headline: "Reindeer has lost the sleigh!", start: deer, finish: sled, shape: bell}
  - {headline: "Put the star on the tree!", start: glowing-star, finish: christmas-tree, shape: evergreen-tree}
  - {headline: "Teddy has a present waiting!", start: teddy-bear, finish: gift}
  - {headline: "Penguin needs a warm scarf!", start: penguin, finish: scarf, shape: heart}
  - {headline: "Fill the stocking!", start: candy, finish: socks, shape: star}
  - {headline: "Who ate the Christmas cookie?", start: mouse, finish: cookie}
  - {headline: "Slide home through the snow!", start: sled, finish: house, shape: house}
  - {headline: "Snowman needs a carrot nose!", start: snowman-without-snow, finish: carrot}
  - {headline: "Ring the Christmas bell!", start: bird, finish: bell, shape: bell}
  - {headline: "The toy train is off to the tree!", start: train, finish: christmas-tree}
  - {headline: "Find the missing mittens!", start: cat, finish: gloves, shape: cloud}
