// What the browser keeps between visits. A browser may refuse to keep anything.

import type { Program } from "./messages.ts";

/** Two playgrounds on one site keep their work apart. */
const prefix = `gprolog:${new URL(".", location.href).pathname}:`;

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export function recall(key: string): string | undefined {
  return attempt(() => localStorage.getItem(prefix + key)) ?? undefined;
}

/** Reports whether the value was kept. */
export function keep(key: string, value: string): boolean {
  const write = () => {
    localStorage.setItem(prefix + key, value);
    return true;
  };
  return attempt(write) ?? false;
}

const programs = "program:";

export function savedNames(): string[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const start = prefix + programs;
  return keys.flatMap((key) => (key.startsWith(start) ? [key.slice(start.length)] : [])).sort();
}

export function savedText(name: string) {
  return recall(programs + name);
}

export function save({ name, text }: Program) {
  return keep(programs + name, text);
}

export function forget(name: string) {
  attempt(() => localStorage.removeItem(prefix + programs + name));
}

/** Returns name, or a numbered form of it, that no saved program has. */
export function unusedName(name: string) {
  let candidate = name;
  for (let n = 2; savedText(candidate) !== undefined; n++) candidate = name.replace(/(-\d+)?(\.\w+)?$/, `-${n}$2`);
  return candidate;
}
