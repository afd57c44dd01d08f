# A gift book for adults, for Amazon KDP. Raise each `count` for a thicker one.
title: The Winding Way
subtitle: Mazes to get lost in
author: The Puzzle Room
seed: 1
page: 8.5x11in
printer: kdp
paper: cream                  # or white; the spine follows
formats: [pdf, html]
contents: yes
cover: yes                    # it shows the book's best maze

sections:
  - title: Currents
    opener: Water never goes straight, and neither will you.   # or `yes`, for the title alone
    count: 5
    grid: [waves, organic, vortex]   # a list takes turns
    difficulty: medium..hard         # a ramp

  - title: Silhouettes
    opener: Every path follows the outline. Only one leads out.
    count: 3
    grid: contour
    shape: [butterfly, cat, flower]
    size: 36..48
    difficulty: hard

  - title: Engravings
    opener: Hold these at arm's length before you begin.
    count: 3
    grid: contour
    photo: [engraved-owl, engraved-swan, engraved-knight]   # or your own pictures

  - title: Rings
    opener: The middle is always in sight, and seldom near.
    count: 2
    grid: circle
    ends: center
    difficulty: hard

  - title: Over and Under
    opener: Where two ways cross, one passes beneath the other.
    count: 2
    weave: 60
    difficulty: hard

  - title: Halfway
    opener: Begin at both sides, alone or with a friend, and meet in the middle.
    grid: vortex
    ends: meet
    room: {text: "Well met"}         # or a name and a date
    size: 36x48
