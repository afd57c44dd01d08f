import { BookPlus, Shuffle } from "lucide-preact";
import { cancelBuild, outline, progress, rebuild, state } from "../building";
import { PRODUCTS } from "../home/products";
import { cancelJob, jobProgress } from "../jobs";
import { renewMazes } from "../mazes";
import { project } from "../project/state";
import { startNextVolume } from "../series";
import { counted } from "../words";
import { KeptMazes } from "./KeptMazes";

const STAGES: Record<string, string> = { Carving: "Making the mazes", Planning: "Laying out the pages" };

/** The line under the toolbar: how the work is going, or else what the book holds. */
export function Status() {
  const work = progress.value ?? jobProgress.value;
  const book = outline.value;
  let words = book ? `${counted(book.mazes, "maze")} on ${counted(book.documents[0]?.pages.length ?? 0, "page")}` : "";
  if (state.value === "cancelled") words = "Cancelled. The pages are out of date.";
  if (work) words = `${STAGES[work.stage] ?? work.stage}…`;
  return (
    <div class="status">
      <span role="status">{words}</span>
      {work && <progress aria-label="Progress" {...(work.total && { value: work.done, max: work.total })} />}
      {(work || state.value === "cancelled") && (
        <button type="button" class="link" onClick={work ? cancel : rebuild}>
          {work ? "Cancel" : "Make the pages"}
        </button>
      )}
      {book && !work && state.value === "current" && <KeptMazes book={book} />}
      {book && <MazeButtons />}
    </div>
  );
}

function cancel(): void {
  cancelJob();
  if (state.value === "building") cancelBuild();
}

function MazeButtons() {
  return (
    <span class="maze-buttons">
      <button type="button" class="link" title="Other mazes, with the same settings" onClick={() => renewMazes()}>
        <Shuffle /> New mazes
      </button>
      {!PRODUCTS[project().product]?.isOneOff && (
        <button
          type="button"
          class="link"
          title="Keep this book as it is, and start one like it with other mazes, stories and cover"
          onClick={startNextVolume}
        >
          <BookPlus /> Next volume
        </button>
      )}
    </span>
  );
}
