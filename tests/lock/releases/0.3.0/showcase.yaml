# Every kind of maze, one or two of each.
title: Every Kind of Maze
subtitle: Grids, shapes, bridges, loops and styles
seed: 4
formats: [pdf, svg, html]
contents: yes

sections:
  - {title: Squares, size: 18x22}
  - {title: Hexagons, grid: hex, size: 14x19}
  - {title: Triangles, grid: triangle, size: 13x18}
  - {title: Rings, grid: circle, size: 11, ends: center}
  - {title: Rounded walls, style: rounded, size: 14x17, markers: mouse-cheese}
  - {title: Roads, style: paths, size: 12x15, markers: car-flag}
  - {title: Roads in a honeycomb, style: paths, grid: hex, size: 11x15, markers: bee-flower}
  - {title: Roads in rings, style: paths, grid: circle, size: 8, markers: rocket-planet}
  - {title: Bridges, weave: 100, size: 14x17}
  - {title: Square bridges, weave: 70, style: lines, algorithm: kruskal, size: 14x17}
  - {title: Loops, braid: 60, size: 18x22}
  - {title: Ends on the inside, ends: anywhere, algorithm: wilson, size: 18x22}
  - {title: A heart, shape: heart, size: 26, style: rounded}
  - {title: A star of triangles, shape: star, grid: triangle, size: 28}
  - {title: A cat of hexagons, shape: cat, grid: hex, size: 34}
  - {title: A woven butterfly, shape: butterfly, weave: 60, size: 30}
  - {title: Words, shape: {text: "WAY\nOUT"}, size: 44}
