# For the youngest: roads to trace, from straight ones to the first forks.
title: My First Mazes
seed: 1
theme: farm
ages: 2..4
count: 12
ink: color
page: letter # or a4
answers: none
back_pages: [certificate]
