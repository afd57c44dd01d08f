# The default look. Lengths and type sizes are for Letter, and scale with the page.
# A percentage is a share of the space that the comment or the name gives.

page:
  margin: 0.5in           # on a page of any size
  narrow_margin: 0.375in  # where a maze needs it; paper may still slip 0.125in when it is fed or cut
  overhang: 1.5pt         # letters such as j reach a little past their own width
  least_scale: 72%        # type shrinks no further on small pages

maze:
  walls: 100% black
  ground: 0% black
  route: 53% black        # survives a photocopier, which may turn it black
  verge: 22% black        # between roads, and in a shape's holes
  shadow: 36% black       # the hatching under a bridge
  label: {face: heading}  # the words for start and finish, sized by the maze

in_colour:                # unless a theme or `colors` gives others
  walls: "#17356b"
  ground: "#fff8e1"
  route: "#f0503c"
  headings: "#1f5fb0"

story:                    # a maze with a headline or a theme
  headline: 8.2%          # of the panel's height
  headline_size: 68%      # of its own height
  least_headline: 20pt
  below_headline: 8%
  headline_words: {face: display, leading: 1.05}
  instructions: {size: 14pt}
  below_instructions: 8pt
  lesson: 72pt            # the worked example above the first logic maze of its kind
  tallest_lesson: 16%
  blanks: 58pt            # the row of boxes for a collected word
  tallest_blanks: 13%
  least_blank: 12pt
  blank_line: 1.25pt
  key: {face: heading}
  character: 1.6in
  tallest_character: 18%  # of the page, or of its share of it
  widest_character: 19%
  ground: 17pt
  above_ground: 3.5pt
  answers: {face: display, size: 26pt}
  answers_head: 36pt

frame:
  depth: 9pt
  inset: 19pt
  around_words: 36pt

background:
  card_padding: 8pt
  wallpaper: 24% black
  pitch: 46pt
  tile: 72%

running_head:
  title: {face: heading, size: 12.5pt}
  tallest: 64pt
  caption_room: 10.5      # in its type size: what a caption needs on either side, to share its line
  rule: 100% black
  rule_gap: 3pt
  space_below: 12pt

foot:
  height: 18pt
  number: {face: heading, size: 10pt}
  title: {color: 70% black}
  title_size: 85%         # of the number's
  widest_title: 70%
  footer: {size: 9pt, color: 70% black}

worksheet:
  line_height: 26pt       # for the name and the date
  after_name: 36%
  before_date: 68%
  prompt: {size: 12pt}
  prompt_gap: 6pt
  name: {face: heading, size: 16pt}
  name_indent: 4pt
  rule: 100% black
  rule_drop: 0.5pt
  space_above_title: 12pt
  title: {face: heading, size: 26pt}
  subtitle: {face: heading, size: 14pt}
  instructions: {size: 12.5pt}
  tallest_block: 9%
  block_gap: 2pt
  space_below: 5pt
  largest_caption: 12pt

poster:
  title: {face: display, size: 64pt, leading: 1.08}
  subtitle: {face: heading, size: 22pt}
  title_height: 13%
  subtitle_height: 6%
  space_below: 6pt

caption:                  # its type size follows the panel, not the page
  number: {face: heading}
  remark: {face: body}
  least_size: 7.5pt
  base_size: 5.5pt
  size_per_side: 2%       # of the panel's shorter side
  alone_on_page: 125%
  indent: 5%              # side by side, so that stars do not seem to belong to the next maze
  space_below: 30%        # of the type size
  star_size: 62%
  small_star_size: 90%    # for captions under about 16pt
  largest_small_star: 10pt
  star_pitch: 1.2
  first_star: 55%         # of the pitch
  star_drop: 36%
  star_line: 15           # the outline is the size divided by this
  widest_stars: 70%
  star_gap: 3pt
  remark_gap: 30%

answer_caption:
  space_below: 1.5pt
  pointer_size: 85%
  usual_gap: 8pt
  least_gap: 4pt
  least_title_size: 8pt   # below this, separate answers leave the book's title out of their heading

title_page:
  side: 5%
  words_from: 3%
  words_to: 42%
  title: {face: heading, size: 52pt, leading: 1.12}
  subtitle: {size: 20pt}
  tallest_subtitle: 32%
  subtitle_gap: 40pt
  volume: {face: heading, size: 22pt}
  volume_gap: 14pt
  rule: 100% black
  rule_gap: 18pt
  rule_reach: 30pt
  rule_width: 2.5pt
  maze_from: 44%
  maze_to: 86%
  least_maze: 70pt
  least_ring: 24pt
  most_rings: 8
  character: 32%          # of the width
  route: 30% black
  author_from: 88%
  above_logo: 42%
  author: {face: heading, size: 18pt}

opener:                   # the page that opens a section
  side: 14%
  title: {face: display, size: 40pt, leading: 1.1}
  text: {face: italic, size: 15pt, leading: 1.45, color: 90% black}
  gap: 12pt
  tallest_words: 42%
  tallest_title: 36%      # of the words' height
  above_words: 38pt
  widest_arch: 66%
  arch_proportions: 1.36
  tallest: 90%            # the arch and the words together
  space_above: 45%        # of what they leave
  moulding: 9pt           # from the window to the line around it
  rim: 3pt
  enlargement: 115%       # of a maze that would just fill the window
  photo_enlargement: 103%
  most_cells: 24          # across the window
  wall: 11%               # of a cell

ripples:                  # around a round or shaped maze, in a book for adults
  gap: 12pt
  pitch: 7.5pt
  widening: 105%          # from each line to the next
  strength: 36%           # of the walls' ink
  fading: 96%
  least_strength: 21%     # Lulu prints no grey under 20%
  around_signs: 6pt
  above_and_below: 8pt

keepsake:                 # the owner's page and the certificate
  side: 8%
  title: {face: display, size: 54pt, leading: 1.1}
  text: {size: 20pt}
  book: {face: heading, size: 26pt}
  small: {size: 13pt}
  rule: 1.5pt

vista:                    # a page whose words stand on panels, in a scene
  panel_side: 8%          # of the page's width
  panel_top: 7%           # of its height
  panel_corner: 24pt
  panel_rim: 3.5pt
  padding: 20pt
  title: {face: display, size: 72pt, leading: 1.05}
  tallest_titles: 29%
  subtitle_gap: 8pt
  tallest_author: 6%
  logo: 8%
  sign_padding: 8pt
  owner_to: 38%
  certificate_top: 4.5%
  certificate_to: 53%
  how_to: {face: display, size: 30pt}
  how_to_margin: 3.5%     # of the page's shorter side
  tallest_how_to: 12%     # for its heading
  narrator: 30%           # of the width that it shares with the words
  least_example: 130pt

copyright_page:
  side: 5%
  top: 4%
  notice: {size: 10pt, leading: 1.45}

heading:                  # of the contents and the introduction
  side: 5%
  height: 96pt
  tallest: 20%
  title: {face: heading, size: 28pt}

contents:
  row: 32pt
  tallest_row: 96pt
  padding: 4pt
  entry: {size: 14pt}
  number: {face: heading, size: 14pt}
  number_column: 40pt
  rule: 30% black

introduction:
  text: {size: 14.5pt, leading: 1.4}
  tallest_text: 60%
  space_below_text: 22pt
  caption: {size: 11pt}
  tallest_caption: 30pt
  maze_side: 330pt
  least_maze: 70pt
  maze_cells: 7

single_maze:              # the files in mazes/, which do not scale
  usual_side: 160mm
  largest_cell: 16mm
  margin: 6pt
  arrow: 18pt
  picture: 42pt
  word: 13pt

cover:
  margin: 0.6in
  beyond_printers_margin: 4pt
  showcase_ground: "#14304f"
  edge: "#160d33"
  cards_ground: "#1d3557"
  bold_ground: "#16161d"
  classic_ground: "#f3e9d2"
  accent: "#ffcc33"
  route: rgb(93%, 30%, 24%)
  pattern_strength: 13%
  pattern_inset: 0.3in    # clear of the cut and the fold, which are never exact
  pattern_columns: 22
  pattern_wall: 20%
  card_padding: 7%
  card_corner: 4%
  least_cell: 4pt
  least_road_cell: 6pt
  spine: {face: heading, size: 22pt}
  barcode_padding: 2pt

later_volumes:            # each takes the next ground that is of the first volume's family
  bright_1: "#ff9838"
  bright_2: "#a678ec"
  bright_3: "#22c4b4"
  bright_4: "#ff7aa8"
  bright_5: "#4aa8f0"
  dark_1: "#0d5c5a"
  dark_2: "#7a1c46"
  dark_3: "#17479e"
  dark_4: "#4d2680"
  dark_5: "#8a3414"
  pale_1: "#d9e8dc"
  pale_2: "#f4d9d6"
  pale_3: "#d8e3f3"
  pale_4: "#e6dcf0"

badges:
  seal: 116pt
  tallest_seal: 29%       # of the stage
  longest_run: 72%        # of the stage, for a line of seals
  ring: 3pt
  number: {face: display, size: 54pt}
  word: {face: heading, size: 21pt}
  phrase: {face: heading, size: 27pt, leading: 1.0}
  label: {face: heading, size: 23pt}
  first: "#ffd93b"
  second: "#ffffff"
  third: "#b9f27c"
  volume: "#ffb3d1"

front_cover:
  title: {face: display, size: 92pt, leading: 1.05}
  subtitle: {face: heading, size: 25pt}
  author: {face: heading, size: 21pt}
  tallest_titles: 34%
  tallest_subtitle: 9%
  tallest_author: 6%
  subtitle_gap: 8pt
  space_below_titles: 24pt
  space_above_author: 10pt
  space_above_badges: 20pt
  outline: 6%             # of the type size, for words on a busy picture
  more_outline: 2.6pt     # which small words need most
  stage_padding: 26pt
  stage_side: 9%
  route_shown: 40%
  best_cells: 300         # the maze shown is the one nearest to this, and to the stage's proportions

showcase_cover:
  tallest_titles: 24%
  wall: 17%               # of a cell
  flowing_wall: 12%
  narrowest: 85%          # of the stage. A narrower maze runs from edge to edge instead
  fewest_cells_to_crop: 200
  rule: 3pt
  beyond_the_stage: 16pt  # for the ripples around a shape
  route_shown: 55%
  best_cells: 600

themed_cover:
  title: {face: display, size: 150pt, leading: 1.0}
  subtitle: {face: heading, size: 26pt, leading: 1.1}
  author: {face: heading, size: 24pt}
  tallest_title: 31%
  tallest_title_with_subtitle: 28%
  tallest_subtitle: 8%
  tallest_author: 6%
  outline: 7.5%           # of the type size
  small_outline: 12%
  ribbon_edge: 2.5pt
  gap: 12pt
  undergrowth: 74pt
  floating: 150pt         # the pictures in the sky are about half of this
  best_effort: 30         # the page shown is the one whose maze is nearest to this

bold_cover:
  columns: 13
  wall: 20%               # of a cell
  beside_spine: 14pt
  padding: 22pt
  title_drop: 14%

classic_cover:
  frame: 11pt
  within_frame: 38pt
  rings: 9
  maze: 92%
  wall: 13%

back_cover:
  logo: 72pt
  side: 5%
  title: {face: display, size: 44pt, leading: 1.1}
  blurb: {size: 19pt, leading: 1.3}
  point: {face: heading, size: 18pt}
  tallest_title: 14%
  tallest_blurb: 55%
  tallest_foot: 16%       # for the logo and the characters, where no barcode sets it
  tallest_points: 24%
  text_gap: 14pt
  gap: 22pt
  panel: "#fffdf4"        # behind the words, on a theme's sky
  panel_padding: 18pt
  panel_edge: 3pt
  least_page: 60pt
  fan: 4                  # degrees from one page to the next
