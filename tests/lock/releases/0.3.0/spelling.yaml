# Every word gets a maze whose route spells it, four to a sheet. Add a `roster` for different mazes for every pupil.
title: Spelling Mazes
seed: 1
layout: worksheet
page: letter          # or a4
style: rounded

# Paste your list in place of this one, indented alike. Commas, numbers, bullets and a heading may stay.
collect: |
  because
  friend
  people
  school
