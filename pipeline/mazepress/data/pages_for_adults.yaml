# What a book for adults has in place of the same settings in pages.yaml.

maze:
  label: {face: italic}
