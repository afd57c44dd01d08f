# A short booklet that sets the algorithms side by side. Replay each one in proof.html.
title: How Mazes Are Made
subtitle: Eleven algorithms, from 5x5 to 60x60
seed: 11
formats: [pdf, svg, html]
contents: yes
layout: four-up
show_algorithm: yes
count: 4

sections:
  - title: Four classics, small enough to follow step by step
    size: 5
    algorithm: &classics [backtracker, hunt-and-kill, kruskal, prim]  # a list takes turns
  - {title: "The same four, larger", size: 20, algorithm: *classics}
  - {title: Two with no bias at all, size: 20, algorithm: [wilson, aldous-broder]}
  - {title: Rows and rooms, size: 20, algorithm: [eller, sidewinder, binary-tree, recursive-division]}
  - {title: "Growing tree: always the newest cell", size: 5..35, strategy: newest}
  - {title: "Growing tree: any cell at random", size: 5..35, strategy: random}
  - {title: "Growing tree: always the oldest cell", size: 5..35, strategy: oldest}
  - {title: "Growing tree: half newest, half random", size: 5..35, strategy: {newest: 50, random: 50}}
  - {title: Winding against bushy, count: 2, size: 60, algorithm: [backtracker, kruskal], layout: one-up}
