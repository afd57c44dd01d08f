# Shading the route paints a picture. `mazepress list pictures` shows the built-in ones.
title: What Is Hiding?
seed: 1
layout: worksheet
page: letter          # or a4
count: 3
hidden: [t-rex, heart, {text: HI}]    # also a picture file of your own
