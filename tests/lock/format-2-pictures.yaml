title: Frozen pictures
seed: 3
formats: [pdf, json]
sections:
  - {theme: dinosaurs, count: 4, difficulty: beginner..easy}
  - {shape: [t-rex, {text: HI}], count: 2, size: 14}
