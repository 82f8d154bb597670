// What the page and the worker say to each other, as JSON. ../wasm is the other side.

/** A code block of some notes. */
export interface Block {
  text: string;
  isProgram: boolean;
  isExercise: boolean;
}

/** The playground's text, or the blocks of notes up to the one that is run. Their lines are counted through. */
export interface Program {
  name: string;
  text?: string;
  blocks?: Block[];
  /** The last block as its author wrote it. */
  exercise?: string;
}

export type PictureView = "proof" | "tree" | "whynot" | "whywrong" | "whyloop";

export interface Task {
  view: "answers" | "unabridged" | "check" | PictureView;
  query: string;
  /** Where the query stands in the notes, if it is one of theirs. */
  line?: number;
  /** How many times a picture has been asked to go further. */
  reach?: number;
}

export type Reply = { kind: "next" | "all" | "end" } | { kind: "input"; text: string };

export type Request =
  | Reply
  | { kind: "stop" | "resume" }
  | { kind: "lint"; id: number; program: Program }
  | ({ kind: "run"; program: Program } & Task);

export type Severity = "error" | "warning" | "hint";

/** Lines and columns count from 1, columns in code points. */
export interface Finding {
  line: number;
  column: number;
  end_line: number;
  end_column: number;
  severity: Severity;
  code: string;
  message: string;
  fix: string;
  notes?: string[];
}

/** One node of a picture. Taking each before its children gives the order of the search. */
export interface Step {
  kind: "goal" | "success" | "failure" | "pruned" | "stopped";
  label: string;
  edge?: string;
  note?: string;
  /** Only a line of the program in the editor is given. */
  line?: number;
  children?: Step[];
}

export interface Picture {
  view: PictureView;
  /** The name by which the notes speak of the program. */
  file: string;
  roots: Step[] | null;
  notes?: string[];
  warning?: string;
  canGrow: boolean;
}

/** What a program waits for: a line, the rest of a term up to its full stop, or one key. */
export type Wanted = "line" | "stop" | "key";

export type QueryEvent =
  | { kind: "status" | "query" | "mode" | "output" | "message" | "note" | "answer" | "passed" | "failed"; text: string }
  | { kind: "read"; text: string; wants: Wanted }
  | { kind: "problem"; text: string; severity: Severity | "stopped"; line?: number }
  | { kind: "picture"; picture: Picture }
  | { kind: "abridged" | "false" | "more" | "done" };

export type WorkerEvent =
  | QueryEvent
  | { kind: "ready" | "paused" }
  | { kind: "crashed"; text: string }
  | { kind: "linted"; id: number; findings: Finding[] };
