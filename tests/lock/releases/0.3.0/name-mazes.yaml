# Each pupil gets a maze in the shape of their own first name.
title: Find the Way Through Your Name
seed: 1
layout: worksheet
orientation: landscape
shape: {text: "{name}"}       # add `capitals: no` to keep the name as it is written

# Replace these example names, or give your class list instead: `roster: class.csv`
roster: [Mia Example, Noah Example, Zoë Example, Мария Example, Isabella Example]
