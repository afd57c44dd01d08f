# A wedding poster to frame: two routes that meet in a heart, where the couple's names stand.
title: Two paths, one heart
subtitle: Every turn led us here
seed: 1                # another number gives another maze

room:
  text: Emma & Jack
  subtitle: 12 June 2027
starts: [Emma, Jack]
ends: meet

shape: heart
grid: contour
size: 56

page: 18x24in
margin: 0.8in          # a picture frame hides some of this
layout: poster
frame: double
answers: separate
ink: color
colors: {walls: "#6e1e35", ground: "#fbeae7", route: "#d69a2d", headings: "#9a7434"}
