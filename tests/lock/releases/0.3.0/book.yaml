# A picture book to print at home. `mazepress list` shows every choice.
title: Mazes for Rainy Days
subtitle: Sixty-four adventures, from the farm to the stars
author: The Puzzle Room
seed: 2026                    # any number or text; another seed gives other mazes
page: letter                  # or a4, a5, 6x9in, ...
formats: [pdf, svg, html]     # html is a proof to look through in a browser
contents: yes
intro: yes                    # the built-in "how to solve"; or write your own
cover: yes
back_pages: [certificate]

sections:
  - title: On the farm
    theme: farm                 # stories, pictures and a frame
    count: 12
    difficulty: beginner..easy  # a ramp; the difficulty picks the size

  - title: Under the sea
    theme: ocean
    count: 12
    difficulty: easy..medium

  - title: Out in space
    theme: space
    count: 12
    difficulty: medium

  - title: Round and round
    count: 12
    grid: [circle, hex]         # a list takes turns
    ends: center
    style: rounded
    difficulty: medium..hard

  - title: The long way round
    count: 16
    difficulty: hard..expert
