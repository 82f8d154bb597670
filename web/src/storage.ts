// What the browser keeps between visits. A browser may refuse to keep anything.

import type { Work } from "./files.ts";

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

export function forget(key: string) {
  attempt(() => localStorage.removeItem(prefix + key));
}

/** Returns the rest of each key that begins with start. */
export function keysAfter(start: string): string[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys.flatMap((key) => (key.startsWith(prefix + start) ? [key.slice((prefix + start).length)] : [])).sort();
}

export function recallJSON<T>(key: string): T | undefined {
  return attempt(() => JSON.parse(recall(key) ?? ""));
}

/** Calls follow whenever another tab may have changed what is kept. */
export function watchOtherTabs(follow: () => void) {
  // A tab that was asleep has missed the other tabs' events.
  for (const type of ["storage", "focus", "pageshow"]) window.addEventListener(type, follow);
}

export function savedNames() {
  return keysAfter("program:");
}

export function saved(name: string): Work | undefined {
  const text = recall(`program:${name}`);
  return text === undefined ? undefined : { name, text, form: recallJSON(`form:${name}`) };
}

export function save({ name, text, form }: Work) {
  if (!form) forget(`form:${name}`);
  return (!form || keep(`form:${name}`, JSON.stringify(form))) && keep(`program:${name}`, text);
}

export function unsave(name: string) {
  forget(`program:${name}`);
  forget(`form:${name}`);
}

/** Returns name, or a numbered form of it, that no saved program has, unless that one is a twin. */
export function unusedName(name: string, isTwin = (_: Work) => false) {
  for (let n = 1; ; n++) {
    const candidate = n === 1 ? name : name.replace(/(\.\w+)?$/, `-${n}$1`);
    const holder = saved(candidate);
    if (!holder || isTwin(holder)) return candidate;
  }
}
