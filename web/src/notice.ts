// The line under the playground's header. A notice goes when its cause does.

import { button, byId } from "./dom.ts";

/** "event" is something that happened once; the others are states of the open program. */
type Cause = "event" | "unkept" | "renamed";

let current: Cause | undefined;

export function notify(text: string, cause: Cause = "event") {
  current = cause;
  byId("notice").replaceChildren(
    text,
    button("Dismiss", () => withdraw(cause)),
  );
}

export function withdraw(...causes: Cause[]) {
  if (current && causes.includes(current)) byId("notice").replaceChildren();
}
