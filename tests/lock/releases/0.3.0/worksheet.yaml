# One sheet for the whole class. The answer comes in a file of its own.
title: Monday Maze
seed: 1
layout: worksheet
page: letter          # or a4
difficulty: medium    # beginner, easy, medium, hard or expert
count: 1              # more sheets, each with a new maze
