# A paperback for Amazon KDP. Upload the interior and the cover PDF as they are.
title: The Big Book of Mazes
subtitle: From easy to expert, with every answer
author: The Puzzle Room
seed: 1001
page: 8.5x11in
printer: kdp                  # or ingramspark, lulu
paper: white                  # or cream; the spine follows
formats: [pdf, svg, html]
contents: yes
cover:
  # color: teal               # a name, or a code such as "#1d3557"; without it, each volume gets its own
  blurb: |
    Start with a gentle stroll, and finish with a real expedition. No two mazes are alike.

sections:
  - title: First steps
    count: 20
    difficulty: easy..medium
    style: rounded

  - title: Honeycombs
    count: 14
    grid: hex
    difficulty: medium..hard

  - title: Circles
    count: 14
    grid: circle
    ends: center
    difficulty: medium..hard

  - title: Over and under
    count: 14
    weave: 60
    difficulty: medium..hard

  - title: Triangles
    count: 12
    grid: triangle
    difficulty: medium..hard

  - title: Expeditions
    count: 26
    difficulty: hard..expert
