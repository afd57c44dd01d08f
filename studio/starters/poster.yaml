# One large maze for a wall.
title: The Great Escape
subtitle: Can you find the way out?
seed: 1
layout: poster
page: a3 # or tabloid, 18x24in, ...
shape: rocket
difficulty: expert
style: rounded
answers: separate
