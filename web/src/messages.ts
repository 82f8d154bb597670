// What the page and the worker say to each other, as JSON. ../wasm is the other side.

export interface Program {
  name: string;
  text: string;
}

export type View = "answers" | "proof" | "whynot" | "tree";

export type Reply = { kind: "next" | "all" | "end" } | { kind: "input"; text: string };

export type Request =
  | Reply
  | { kind: "stop" | "resume" }
  | { kind: "check"; id: number; name: string; program: string }
  | { kind: "run"; name: string; program: string; query: string; view: View };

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
  view: Exclude<View, "answers">;
  /** The name by which the notes speak of the program. */
  file: string;
  roots: Step[] | null;
  notes?: string[];
}

export type QueryEvent =
  | { kind: "output" | "message" | "note" | "answer" | "read"; text: string }
  | { kind: "problem"; text: string; severity: Severity; line?: number }
  | { kind: "picture"; picture: Picture }
  | { kind: "false" | "more" | "done" };

export type WorkerEvent =
  | QueryEvent
  | { kind: "ready" | "paused" }
  | { kind: "crashed"; text: string }
  | { kind: "checked"; id: number; findings: Finding[] };
