// Calls go to Pyodide, in workers that start at their first call. The tables of a page share them.

const FOLDER = new URL(".", document.currentScript.src);
// Python cannot be interrupted here. A search that may take longer than this ends with its worker.
const SECONDS_WORTH_WAITING = 5;

class Python {
  waiting = new Map();

  call(request, table) {
    return new Promise((resolve, reject) => {
      if (FOLDER.protocol === "file:") return reject({ word: "notServed" });
      this.waiting.set(request.id, { request, table, resolve, reject });
      this.sendNext();
    });
  }

  // One at a time, so that a call that is cancelled while it waits costs nothing.
  sendNext() {
    if (this.running || !this.waiting.size) return;
    [this.running] = this.waiting.values();
    this.worker ??= this.start();
    this.worker.postMessage(JSON.stringify(this.running.request));
  }

  start() {
    const name = this.hasFailed ? `worker.js?${uniqueName()}` : "worker.js";
    const worker = new Worker(new URL(name, FOLDER), { type: "module" });
    worker.onmessage = ({ data: { response, cause, megabytes } }) => {
      if (response) this.finish(JSON.parse(response));
      else if (cause) this.fail({ word: "noStart", slots: { cause } });
      else this.showProgress(megabytes);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.fail({ word: "noDownload" });
    };
    return worker;
  }

  showProgress(megabytes) {
    for (const { table } of this.waiting.values()) {
      if (!table.game) table.tellOfWait(megabytes ? "downloading" : "loading", { megabytes });
    }
  }

  finish(response) {
    this.running.resolve(response);
    this.waiting.delete(this.running.request.id);
    this.running = null;
    this.sendNext();
  }

  fail(reason) {
    for (const { reject } of this.waiting.values()) reject(reason);
    this.waiting.clear();
    this.hasFailed = true;
    this.end();
  }

  cancel(id) {
    this.waiting.delete(id);
    const request = this.running?.request;
    if (request?.id === id && request.params.time_limit > SECONDS_WORTH_WAITING) this.end();
    this.sendNext();
  }

  // Python keeps nothing, so a new worker does the rest.
  end() {
    this.worker?.terminate();
    this.worker = this.running = null;
  }
}

const [forMoves, forSearches] = [new Python(), new Python()];

// A hint is quick, and the first deal has nothing to hold up, so neither waits for a second worker.
function workerFor({ method, params }) {
  const searches = ["odds", "auto_finish", "review", "chance", "way_back"];
  const isLong = searches.includes(method) || "seed" in params || "difficulty" in params;
  return isLong ? forSearches : forMoves;
}

defineTable({
  page: new URL("index.html", FOLDER),
  call(request, table) {
    if (request.method !== "cancel") return workerFor(request).call(request, table);
    for (const python of [forMoves, forSearches]) python.cancel(request.params.id);
  },
});
