# A pack in colour, to print at home or to sell as a download.
title: Under the Sea
subtitle: Twelve mazes to print
seed: 7
theme: ocean
ink: color
count: 12
difficulty: beginner..easy
page: a4                      # or letter
back_pages: [certificate]
formats: [pdf, html]
