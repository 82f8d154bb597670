// The page's end of the worker. Stop first asks the query to end, which keeps the
// database and says what was running; a worker that does not obey is replaced.

import type { Finding, Program, QueryEvent, Reply, Request, Task, WorkerEvent } from "./messages.ts";

const patienceMs = 1500;

export class Prolog {
  #worker: Worker | undefined;
  /** Requests made before the worker was ready. */
  #waiting: Request[] | undefined;
  #lints = new Map<number, (findings: Finding[]) => void>();
  #lastLint = 0;
  #isRunning = false;
  /** What is to be done once the running query has stopped. */
  #queued: (() => void) | undefined;
  #deadline: number | undefined;
  /** Whoever asked the latest query. */
  #tell: (event: QueryEvent) => void = () => {};
  readonly #folder: string;

  /** Nothing is fetched from the folder until there is a request. */
  constructor(folder: string) {
    this.#folder = folder;
  }

  listen(tell: (event: QueryEvent) => void) {
    this.#tell = tell;
    if (!this.#worker) this.#start();
  }

  lint(program: Program): Promise<Finding[]> {
    const id = ++this.#lastLint;
    return new Promise((resolve) => {
      this.#lints.set(id, resolve);
      this.#send({ kind: "lint", id, program });
    });
  }

  /** There is one query at a time, so any other is stopped first. */
  whenIdle(action: () => void) {
    this.stop();
    if (this.#isRunning) this.#queued = action;
    else action();
  }

  run(program: Program, task: Task) {
    this.#isRunning = true;
    if (this.#waiting) this.#status("Loading Prolog…");
    this.#send({ kind: "run", program, ...task });
  }

  reply(reply: Reply) {
    this.#send(reply);
  }

  stop() {
    this.#queued = undefined;
    if (!this.#isRunning) return;
    if (this.#waiting) {
      this.#waiting = this.#waiting.filter((request) => request.kind === "lint");
      this.#status("");
      this.#tell({ kind: "note", text: "Stopped." });
      this.#finish();
      return;
    }
    this.#send({ kind: "stop" });
    this.#deadline ??= window.setTimeout(() => {
      this.#abandon({ kind: "note", text: "Stopped. The next query loads the program afresh." });
    }, patienceMs);
  }

  #status(text: string) {
    this.#tell({ kind: "status", text });
  }

  #start() {
    this.#waiting = [];
    this.#status("Loading Prolog…");
    const address = new URL("worker.js", this.#folder);
    if (address.protocol === "file:" || address.origin !== location.origin) {
      const text = "A browser runs it only from the web server that has this page, and not from a file.";
      setTimeout(() => this.#receive({ kind: "crashed", text }));
      return;
    }
    const worker = new Worker(address);
    worker.onmessage = ({ data }) => this.#worker === worker && this.#receive(JSON.parse(data));
    worker.onerror = ({ message }) => this.#receive({ kind: "crashed", text: message ?? "worker.js did not load" });
    this.#worker = worker;
  }

  #send(request: Request) {
    if (!this.#worker) this.#start();
    if (this.#waiting) this.#waiting.push(request);
    else this.#worker?.postMessage(JSON.stringify(request));
  }

  #receive(event: WorkerEvent) {
    switch (event.kind) {
      case "ready": {
        const waiting = this.#waiting ?? [];
        this.#waiting = undefined;
        this.#status("");
        for (const request of waiting) this.#send(request);
        break;
      }
      case "paused":
        this.#send({ kind: "resume" });
        break;
      case "linted":
        this.#lints.get(event.id)?.(event.findings);
        this.#lints.delete(event.id);
        break;
      case "crashed":
        this.#crashed(`${this.#waiting ? "Prolog did not start." : "Prolog has ended."} ${event.text}`);
        break;
      case "done":
        this.#finish();
        break;
      default:
        this.#tell(event);
    }
  }

  #crashed(text: string) {
    this.#status(this.#isRunning ? "" : text);
    this.#abandon({ kind: "problem", severity: "error", text });
  }

  #finish() {
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
    this.#isRunning = false;
    this.#tell({ kind: "done" });
    const next = this.#queued;
    this.#queued = undefined;
    next?.();
  }

  /** Ends the worker. The next request starts another. */
  #abandon(reason: QueryEvent) {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const resolve of this.#lints.values()) resolve([]);
    this.#lints.clear();
    if (!this.#isRunning) return;
    this.#tell(reason);
    this.#tell({ kind: "mode", text: "" });
    this.#finish();
  }
}
