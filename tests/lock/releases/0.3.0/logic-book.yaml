# Four kinds of maze take turns, from a six-year-old's to an adult's. Each rule is taught where it first appears.
title: Mazes with a Twist
subtitle: Keys, one-way streets, jumps and floors
seed: 1
page: letter          # or a4
logic: [keys, one-way, jumps, floors]
count: 8

sections:
  - title: First steps
    difficulty: beginner

  - title: Warming up
    difficulty: easy

  - title: Think ahead
    difficulty: medium

  - title: Think twice
    difficulty: hard

  - title: For experts
    difficulty: expert
