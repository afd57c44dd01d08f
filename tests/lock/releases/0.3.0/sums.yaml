# Only one way keeps to the rule. Add a `roster` for a different maze for every pupil.
title: Number Mazes
seed: 1
layout: worksheet
page: letter          # or a4
style: rounded

sections:
  - title: Make ten
    follow: {makes: 10, using: [+, -]}

  - title: The three times table
    follow: {multiples: 3}

  - title: Counting in fives
    follow: {count: 5..100, by: 5}

  - title: Rhymes
    instructions: Find the way. Step only on words that rhyme with rat.
    follow:
      right: [cat, hat, bat, mat, sat, pat, flat, that]
      wrong: [cot, hit, bet, met, sit, cut, rap, ran]
