# A different, equally hard maze for every pupil, and a key for the teacher.
title: Monday Maze
seed: 1
layout: worksheet
page: letter          # or a4
difficulty: easy      # beginner, easy, medium, hard or expert
style: rounded
markers: mouse-cheese

# Replace these example names, or give your class list instead: `roster: class.csv`
roster: [Ada Example, Ben Example, Chloé Example, Dimitar Example, Eli Example, Freya Example]
