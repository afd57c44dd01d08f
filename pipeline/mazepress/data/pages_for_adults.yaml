# What a book for adults has in place of the same settings in pages.yaml.

maze:
  label: {face: italic}

running_head:
  title: {face: italic, size: 11pt, color: 70% black}
  space_below: 8pt

answer_caption:
  space_below: 3pt

foot:
  height: 15pt
  number: {size: 9.5pt}

poster:
  title: {face: names, size: 48pt, leading: 1.08}
  title_height: 11%
  subtitle_height: 4%
  subtitle: {face: italic, size: 20pt}

caption:
  remark: {face: italic}
  size_per_side: 1.2%
  alone_on_page: 100%
  space_below: 70%
  small_star_size: 72%
  star_pitch: 1.25
  remark_gap: 60%

title_page:
  words_from: 1%
  words_to: 40%
  title: {face: heading, size: 50pt, leading: 1.12}
  subtitle: {face: italic, size: 19pt}
  volume: {size: 17pt}
  rule_width: 0.9pt
  rule_reach: 24pt
  maze_from: 42%
  maze_to: 85%
  most_rings: 9
  least_ring: 22pt
  author: {size: 17pt}

heading:
  side: 11%
  height: 170pt
  tallest: 24%
  title: {face: heading, size: 28pt}

contents:
  entry: {size: 14pt}
  number: {size: 14pt}
  rule: 20% black

introduction:
  text: {size: 13.5pt, leading: 1.5}
  caption: {face: italic, size: 11pt}
  maze_side: 290pt

copyright_page:
  side: 11%
  notice: {size: 9.5pt, leading: 1.5}

cover:
  accent: "#f2c764"

badges:
  label: {face: heading, size: 20pt}

front_cover:
  subtitle: {face: italic, size: 27pt}
