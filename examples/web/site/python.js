// Calls into a worker, as promises. An error's `kind` is "refused" when the library said no,
// "download" when Python did not load, or "stopped".
export class Python {
  #worker;
  #waiting = new Map();
  #next = 0;

  constructor(name) {
    this.name = name;
  }

  call(method, ...args) {
    this.#worker ??= this.#start();
    const id = this.#next++;
    this.#worker.postMessage({ id, method, args });
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  // Ends any search. The next call starts a new worker.
  stop(kind = "stopped") {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#waiting.values()) reject(Object.assign(new Error(kind), { kind }));
    this.#waiting.clear();
  }

  #start() {
    const worker = new Worker("worker.js", { type: "module", name: this.name });
    worker.onerror = () => this.stop("download");
    worker.onmessage = ({ data: { id, result, error, kind } }) => {
      if (worker !== this.#worker) return;
      if (kind === "download") return this.stop(kind);
      const { resolve, reject } = this.#waiting.get(id);
      this.#waiting.delete(id);
      error ? reject(Object.assign(new Error(error), { kind })) : resolve(result);
    };
    return worker;
  }
}
