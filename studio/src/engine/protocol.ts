/** What the page and Python say to each other. bridge/session.py is the other side. */
import type { Path, Value } from "../project/config";

export interface Source {
  name: string;
  config: string;
  lock: string;
}

/** One change to a YAML file. Lines are counted from 1, and the places in a path's lists from 0. */
export type Edit = { file: string } & (
  | { kind: "set"; path: Path; value: Value }
  | { kind: "remove"; path: Path }
  | { kind: "rename"; path: Path; name: string }
  | { kind: "line"; line: number; text: string }
);

/** One way to mend a problem: all of its edits, or else its action. */
export interface Remedy {
  label: string;
  /** Whether the label only spells out the edits, so that the form may say them in its own words. */
  isLiteral: boolean;
  edits: Edit[];
  /** Unlock these sections, or replace these mazes. */
  action: { verb: "unlock" | "reroll"; arguments: string[] } | null;
}

export interface Problem {
  /** Names its kind, such as `unknown-key`. */
  code: string;
  file: string;
  line: number;
  /** Such as `sections[2].count`, or empty. */
  key: string;
  /** The same key, as an edit names it. */
  path: Path;
  message: string;
  /** The message less its examples of what to type. */
  besideTheForm: string;
  remedies: Remedy[];
}

/** A remark on a book that was built all the same. */
export interface Note {
  message: string;
  remedies: Remedy[];
}

export interface PageSize {
  /** In points. */
  width: number;
  height: number;
}

export type DocumentKind = "book" | "answers" | "cover" | "booklet";

export interface DocumentOutline {
  kind: DocumentKind;
  file: string;
  pages: (PageSize & { mazes: number[] })[];
}

export interface Outline {
  documents: DocumentOutline[];
  /** Whether the download of the whole job is a PDF, and not a ZIP. */
  isOnePdf: boolean;
  mazes: number;
  lockedMazes: number;
  notes: Note[];
  /** The book could be made only with new mazes. */
  lockedMazesDidNotFit: boolean;
}

export interface Report {
  rules: Record<string, string>;
  failures: { rule: string; message: string }[];
  notExamined: string;
}

export type Change = "easier" | "harder" | null;

/** Where a config asks for other mazes than those of its lock. */
export interface Renewal {
  /** The numbers of those sections. */
  renewed: number[];
  /** Given where a new seed is the cause. */
  lockedSeed: string | null;
}

export interface Methods {
  build(source: Source): Outline;
  class_list(roster: Value, pasted: string | null): ClassList;
  word_list(text: string): WordList;
  page(kind: DocumentKind, index: number): string;
  pdf(kind: DocumentKind): Uint8Array<ArrayBuffer>;
  whole(): Uint8Array<ArrayBuffer>;
  cartoon(name: string, isInColour: boolean): string;
  proof(): Uint8Array<ArrayBuffer>;
  everything(): Uint8Array<ArrayBuffer>;
  listing(): Uint8Array<ArrayBuffer>;
  check(): Report;
  pair(source: Source, letters: (string | null)[]): { letters: (string | null)[]; lock: string } & Renewal;
  keep(toReplace: number[], change: Change): { letters: string[]; lock: string };
  lock(source: Source): string;
  without_picture(source: Source, name: string): string;
  without_sections(source: Source, numbers: number[]): string;
  sequel(): { number: number; config: string; notes: string[]; needsLock: boolean };
}

export interface Progress {
  stage: string;
  done: number;
  total: number | null;
}

export interface ClassRow {
  name: string;
  /** What a maze that is made from the name spells. */
  word: string;
  /** Empty for the class's own. */
  level: string;
  /** Other readings of its row, by which an older lock may know the pupil. */
  lockedAs: string[];
  remark: string;
  /** Why it gets no sheet. Empty for a pupil. */
  leftOut: string;
  /** Where the name is in doubt: the pupils that it could stand for, in each way of reading it. */
  readings: string[][];
}

export interface Question {
  text: string;
  /** Each with the keys of `roster` that give it. */
  answers: { label: string; keys: Record<string, Value> }[];
  /** The rows were read as the first answer has it. */
  isAssumed: boolean;
}

export interface ClassList {
  rows: ClassRow[];
  question: Question | null;
}

export interface WordList {
  words: string[];
  headings: string[];
}

export type OpeningPage = PageSize & { svg: string };

/** What a job tells while it runs. */
export type News = Progress | { opening: OpeningPage[] };

export type Outcome<Value> = { value: Value } | { problems: Problem[] } | { failure: string } | { cancelled: true };
