maze: Maze
mazes: mazes
start: Start
finish: Finish
answers: Answers
page: Page
contents: Contents
beginner: Beginner
easy: Easy
medium: Medium
hard: Hard
expert: Expert
name: Name
date: Date
headline: Find the way!
instructions: Find the way from the start to the finish without crossing a wall.
how_to_solve: How to solve a maze
intro: |
  Put your pencil on the start and draw a line to the finish. Stay between the walls: you may never cross one.

  When you run into a dead end, go back to the last fork and try another way. If you get stuck, work backwards from the finish.
bridges: Where two paths cross, one runs under a bridge. Go straight on, over or under it.
example: A solved example
rights: All rights reserved.
blurb: Sharpen your pencil and find the way through! Every maze is different, and each one has a way out.
belongs_to: This book belongs to
certificate: Certificate
awarded_to: Awarded to
awarded_for: for finding the way through every maze
hidden: Find the way, then shade every square on it. What do you see?
collect: Find the way. Write the letters that you pass in the boxes, in order.
follow_multiples: Find the way. Step only on multiples of {n}.
follow_even: Find the way. Step only on even numbers.
follow_odd: Find the way. Step only on odd numbers.
follow_count: Find the way. Follow the numbers from {first} to {last}, in order.
follow_count_by: Find the way. Count from {first} to {last} in steps of {n}.
follow_alphabet: Find the way. Follow the alphabet from {first} to {last}.
follow_makes: Find the way. Step only where the answer is {n}.
follow_words: "Find the way. Step only on these: {words}."
alphabet: ABCDEFGHIJKLMNOPQRSTUVWXYZ
