# The walls show a picture. Close-ups and bold subjects work best, so crop first.
title: A Picture in a Maze
seed: 1
page: letter          # or a4; add `orientation: landscape` for a wide picture
photo: panda          # put your own file here, as in `photo: grandpa.jpg`
