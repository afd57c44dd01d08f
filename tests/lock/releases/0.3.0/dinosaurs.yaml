# A picture book for Amazon KDP, cover included. `mazepress list` shows the other themes.
title: Dinosaur Mazes
seed: 65                      # any number or text; another seed gives other mazes
theme: dinosaurs
count: 50
difficulty: beginner..medium
page: 8.5x11in
printer: kdp
cover: yes
front_pages: [belongs-to]
back_pages: [certificate]
