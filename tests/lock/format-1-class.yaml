# With format-1-class.lock and format-1-class.json: a class set, with namesakes and own levels.
# Never write any of the three, or class.csv, again.
title: Format 1 class
seed: 1
formats: [pdf, json]
roster: class.csv
sections:
  - {count: 1, difficulty: beginner}
  - {count: 1, difficulty: beginner}
  - {size: 5, difficulty: easy, grid: hex}
