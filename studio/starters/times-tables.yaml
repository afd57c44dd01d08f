# Only the numbers of one times table lead to the finish.
title: Times Table Maze
seed: 1
layout: worksheet
page: letter # or a4
follow: { multiples: 3 }
difficulty: easy
count: 1 # more sheets, each with a new maze
style: rounded
markers: rocket-planet
