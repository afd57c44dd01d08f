# For small hands: wide corridors, and a new picture on every page.
title: My First Mazes
subtitle: Help everyone find the way
author: The Puzzle Room
seed: 5
formats: [pdf, svg, html]
single_sided: yes             # felt-tip pens go through the paper
cover: yes
front_pages: [belongs-to]
back_pages: [certificate]
difficulty: beginner          # keys up here hold for every section
min_path: 8mm                 # wide enough for a crayon

sections:
  - {theme: farm, count: 6}
  - {theme: vehicles, count: 6}
  - {theme: jungle, count: 6}
  - theme: fairy-tale         # your own keys win over the theme's, and lists take turns
    count: 2
    headline: [Help Bee to the sunflower!, Help Mouse to the cake!]
    markers: [{start: bee, finish: sunflower}, {start: 🐁, finish: 🍰}]
    shape: none
    style: [paths, rounded]
