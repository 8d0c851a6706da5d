// Calls into a worker, as promises.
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
  stop(reason = "") {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#waiting.values()) reject(new Error(reason));
    this.#waiting.clear();
  }

  #start() {
    const worker = new Worker("worker.js", { type: "module", name: this.name });
    worker.onerror = () => this.stop("Python could not be loaded");
    worker.onmessage = ({ data: { id, result, error } }) => {
      const { resolve, reject } = this.#waiting.get(id);
      this.#waiting.delete(id);
      error ? reject(new Error(error)) : resolve(result);
    };
    return worker;
  }
}
