# The walls show a picture. Close-ups and bold subjects work best.
title: Lost in a Picture
seed: 1
layout: poster
page: letter # or a4
photo: panda # or a file of your own
answers: separate
