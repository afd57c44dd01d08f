/** The form's help, where the key table's is written for someone who types a config. */
import { keyAt } from "../catalogue";
import type { Path } from "../project/config";
import { wordsFor } from "./labels";

const PICTURE_OR_WORD = "Choose one of our pictures, a picture of your own, or a word.";
const OWN_PAGES = "Tick ready pages, write a page here, or add a finished one as a picture or a PDF.";

const HELP: Record<string, string> = {
  ages: "The ages set how hard the mazes are, and are shown on the cover. Children under four begin by tracing roads.",
  algorithm: "Each method gives mazes a texture of its own. With Automatic, each maze is designed to be tricky.",
  answer_layout: "Auto puts as many answers on a page as stay easy to read.",
  answers: "The answers can stand at the back, or apart from the sheets that you hand out.",
  avoid: "No maze here will be the same as one in these books. Next volume fills this in for you.",
  back_pages: `These come after the answers. ${OWN_PAGES}`,
  badges: "Up to four short texts. If you give none, the front shows the ages, the number of mazes and large print.",
  blurb: "If you leave this empty, the back gets a few words that suit your readers.",
  collect: "The letters along the right way spell the word.",
  colors: "The colours of the walls, the floor, the answer and the headings, when you print in colour.",
  cover: "The cover is a PDF of its own. For a printer it has a back and a spine, which fits the number of pages.",
  "cover.color": "With the striped choice, the colour follows the theme and the volume.",
  difficulty: "Choose one level. With several mazes, they can also get harder as they go.",
  effort: "Two scores in place of a level, such as 300..400. A higher score is a harder maze.",
  ends: "Where the way begins and ends.",
  extends: "A file of settings that this project starts from. What you set here comes first.",
  fields: "Lines under each maze for the solver to fill in, such as Time and Score.",
  follow: "The way to the finish steps only on numbers, sums or words that keep to this rule.",
  font: "A font file of your own. Without one, the pages use ours.",
  front_pages: `These come after the title page. ${OWN_PAGES}`,
  grid: "The form of the cells that a maze is made of.",
  hidden: `It appears when the right way is shaded in. ${PICTURE_OR_WORD}`,
  ink: "For the inside pages. A cover is always in colour. At Amazon KDP and Lulu, colour costs more.",
  invert: "Use the space around the picture instead",
  isbn: "The 13 digits of the book’s ISBN, if it has one.",
  labels: "Your own wording for any printed word, such as Start.",
  large_print: "Text is at least 16 points high, and no corridor is narrower than 5 mm.",
  layout: "How many mazes share a page. A worksheet also has lines for a name and a date.",
  logic: "A rule that the way must keep to.",
  markers: "The pictures or arrows that show where to start and where to finish.",
  multiples: "The way to the finish steps only on numbers in this times table.",
  opener: "Write yes for a page that opens the section, or a few words to print under its title.",
  orientation: "Landscape turns the paper on its side.",
  page: "Choose the paper in your printer, or the size of the finished book.",
  photo: "A close-up with a plain background works best.",
  printer: "The margins and the cover follow this printer’s rules.",
  room: "A clear space in the middle of the maze, for names, a date or a picture.",
  "room.text": "The large words in the middle of the maze.",
  roster: "Each name gets its own mazes. Type or paste the names, or choose a spreadsheet.",
  seed: "Any number or word. The same one always gives the same mazes, and New mazes picks another.",
  shape: `The outline of the maze. ${PICTURE_OR_WORD}`,
  size: "The number of cells across, such as 20, or across and down, such as 24x30. With 10..30, the mazes grow.",
  starts: "Where two ways meet in the middle, each of these stands at one of the two ways in.",
  strategy: "For the growing tree method: which cell the next corridor starts from.",
  theme: "A theme brings characters, stories and scenery. The small pictures are in the ink that you have chosen.",
  trace: "One road with no fork. With Yes, the roads go through every form, from the easiest.",
};

export function helpOf(path: Path): string {
  return wordsFor(path, HELP) ?? keyAt(path).help;
}
