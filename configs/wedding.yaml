# A wedding poster to frame: two routes that meet in a heart, where the couple's names stand.
title: Two paths, one heart
subtitle: Every turn led us here
seed: 1
page: 18x24in
layout: poster
ink: color
colors: {walls: "#6e1e35", ground: "#fbeae7", route: "#d69a2d", headings: "#6e1e35"}
answers: separate

shape: heart
grid: contour
size: 44
ends: meet
starts: [Emma, Jack]
room:
  text: Emma & Jack
  subtitle: 12 June 2027
