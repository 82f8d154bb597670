// The page's end of the worker. Stop first asks the query to end, which keeps the
// database and says what was running; a worker that does not obey is replaced.

import type { Finding, Program, QueryEvent, Reply, Request, View, WorkerEvent } from "./messages.ts";

const patienceMs = 1500;

export class Prolog {
  #worker: Worker | undefined;
  /** Requests made before the worker was ready. */
  #waiting: Request[] | undefined;
  #checks = new Map<number, (findings: Finding[]) => void>();
  #lastCheck = 0;
  #isRunning = false;
  #deadline: number | undefined;
  readonly #tell: (event: QueryEvent) => void;
  readonly #status: (text: string) => void;

  constructor(tell: (event: QueryEvent) => void, status: (text: string) => void) {
    this.#tell = tell;
    this.#status = status;
    this.#start();
  }

  check({ name, text }: Program): Promise<Finding[]> {
    const id = ++this.#lastCheck;
    return new Promise((resolve) => {
      this.#checks.set(id, resolve);
      this.#send({ kind: "check", id, name, program: text });
    });
  }

  run({ name, text }: Program, query: string, view: View) {
    this.#isRunning = true;
    this.#send({ kind: "run", name, program: text, query, view });
  }

  reply(reply: Reply) {
    this.#send(reply);
  }

  stop() {
    if (!this.#isRunning) return;
    if (this.#waiting) {
      this.#waiting = this.#waiting.filter((request) => request.kind === "check");
      this.#finish();
      return;
    }
    this.#send({ kind: "stop" });
    this.#deadline ??= window.setTimeout(() => {
      this.#abandon({ kind: "note", text: "Stopped. The next query loads the program afresh." });
    }, patienceMs);
  }

  #start() {
    this.#waiting = [];
    this.#status("Loading Prolog…");
    if (location.protocol === "file:") {
      this.#status("A browser runs this page only from a web server, not from a file.");
      return;
    }
    const worker = new Worker("worker.js");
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
      case "checked":
        this.#checks.get(event.id)?.(event.findings);
        this.#checks.delete(event.id);
        break;
      case "crashed":
        if (this.#waiting) this.#status(`Prolog did not start. ${event.text}`);
        this.#abandon({ kind: "problem", severity: "error", text: `Prolog has ended. ${event.text}` });
        break;
      case "done":
        this.#finish();
        break;
      default:
        this.#tell(event);
    }
  }

  #finish() {
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
    this.#isRunning = false;
    this.#tell({ kind: "done" });
  }

  /** Ends the worker. The next request starts another. */
  #abandon(reason: QueryEvent) {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const resolve of this.#checks.values()) resolve([]);
    this.#checks.clear();
    if (!this.#isRunning) return;
    this.#tell(reason);
    this.#finish();
  }
}
