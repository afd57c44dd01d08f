// Replacing a maze: a command to copy, or buttons where the host can do it itself.

import { book } from "./book.js";
import { byId, markChosen, onChoice, onPress } from "./elements.js";

/** @typedef {(number: number, change: string | null) => void} Reroll `change` is "easier" or "harder". */

export class RerollControls {
  number = 1;

  /** @param {Reroll} [reroll] */
  constructor(reroll) {
    byId("reroll-buttons").hidden = !reroll;
    byId("reroll-command").hidden = Boolean(reroll);
    onChoice("reroll-buttons", (change) => reroll?.(this.number, change || null));
    onChoice("changes", (change) => this.show(this.number, change));
    onPress(byId("copy"), copyCommand);
  }

  /** @param {number} number */
  show(number, change = "") {
    this.number = number;
    markChosen("changes", change);
    byId("command").textContent = `${book.command} ${number}${change ? ` --${change}` : ""}`;
    byId("copied").textContent = "";
  }
}

async function copyCommand() {
  try {
    await navigator.clipboard.writeText(byId("command").textContent ?? "");
    byId("copied").textContent = "Copied.";
  } catch {
    // Browsers keep the clipboard from a page that is served over plain HTTP.
    getSelection()?.selectAllChildren(byId("command"));
    byId("copied").textContent = "Selected: now copy it with the keyboard or the menu.";
  }
}
