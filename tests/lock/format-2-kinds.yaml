title: Kinds
seed: 1
formats: [pdf]
sections:
  - {hidden: diamond, size: 18}
  - {photo: panda, size: 20}
  - {collect: OWL, size: 6}
  - {follow: {count: 1..8}, size: 5}
