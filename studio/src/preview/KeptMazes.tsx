import { BookmarkCheck } from "lucide-preact";
import type { Outline } from "../engine/protocol";
import { renewMazes } from "../mazes";
import { get, project } from "../project/state";
import { renewal } from "../sources";

/** Says whether these are the mazes that were downloaded or printed, and how to get those back. */
export function KeptMazes({ book }: { book: Outline }) {
  const { id, lock } = project();
  const isCurrent = renewal.value?.id === id && renewal.value.lock === lock;
  const { renewed = [], lockedSeed = null } = (isCurrent && renewal.value) || {};
  if (book.lockedMazesDidNotFit) {
    return <p class="renewed">The mazes that you had do not fit now, so these are new. Undo brings them back.</p>;
  }
  if (lockedSeed !== null) {
    return (
      <p class="renewed">
        These are new mazes.{" "}
        <button type="button" class="link" onClick={() => renewMazes(lockedSeed)}>
          Bring back the earlier ones
        </button>
      </p>
    );
  }
  if (renewed.length) {
    const where = get(["sections"]) ? ` in section ${renewed.join(", ")}` : "";
    return <p class="renewed">Your change gives new mazes{where}. Change it back, and the earlier ones return.</p>;
  }
  if (!book.lockedMazes) return null;
  return (
    <span class="kept" title="They stay the same when you change words or looks, and in later versions of the studio">
      <BookmarkCheck /> {book.lockedMazes < book.mazes ? `${book.lockedMazes} kept` : "Mazes kept"}
    </span>
  );
}
