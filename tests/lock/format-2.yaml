# With format-2.lock and format-2.json: every later version must open the lock, and build these same mazes.
# The lock also holds a section that was set aside. Never write any of the three again.
title: Format 2
formats: [pdf, json]
sections:
  - {title: Square, count: 2, difficulty: beginner..easy}
  - {grid: hex, size: 4x5, ends: corners, algorithm: kruskal, markers: dog-bone}
  - {grid: hex, size: 4x5, ends: corners, algorithm: kruskal, markers: car-flag, style: rounded}
  - {title: Triangle, grid: triangle, size: 3x5, ends: anywhere, strategy: {newest: 1, oldest: 1}}
  - {title: Circle, grid: circle, size: 4, ends: center, algorithm: wilson}
  - {title: Closed, size: 4, ends: none, algorithm: eller}
  - {title: Bridges and loops, size: 6, weave: 100, braid: 50}
  - {title: A shape with a hole, shape: house, size: 10, effort: 20..60}
  - {title: Ein Wört, shape: {text: Hi}, grid: triangle, size: 10}
