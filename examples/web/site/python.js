// A JSON-RPC client for one worker. An error's `code` is the protocol's, or one of the page's own.
export const [REFUSED, BAD_INPUT, STOPPED, NO_PYTHON] = [1, -32602, "stopped", "no Python"];

export class Python {
  #worker;
  #waiting = new Map();
  #nextId = 0;

  call(method, params = {}, signal = null) {
    const id = this.#nextId++;
    params = { ...params, language: document.documentElement.lang };
    const request = JSON.stringify({ jsonrpc: "2.0", id, method, params });
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, { request, resolve, reject });
      signal?.addEventListener("abort", () => this.#stop(id, params.time_limit > 10));
      this.start().postMessage(request);
    });
  }

  start() {
    if (this.#worker) return this.#worker;
    this.#worker = new Worker("worker.js", { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#settle(JSON.parse(data));
    this.#worker.onerror = () => {
      this.#end();
      for (const id of this.#waiting.keys()) this.#settle({ id, error: { code: NO_PYTHON } });
    };
    return this.#worker;
  }

  // Only the end of its worker stops a long call. Python keeps nothing, so a new one does the rest.
  #stop(id, isLong) {
    if (!this.#waiting.has(id)) return;
    this.#settle({ id, error: { code: STOPPED } });
    if (!isLong) return;
    this.#end();
    for (const { request } of this.#waiting.values()) this.start().postMessage(request);
  }

  #end() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #settle({ id, result, error }) {
    const call = this.#waiting.get(id);
    this.#waiting.delete(id);
    if (error) call?.reject(Object.assign(new Error(error.message), error));
    else call?.resolve(result);
  }
}

// For `catch`: answers an error of one code, and lets the others through.
export const on = (code, answer) => (error) => {
  if (error.code !== code) throw error;
  return answer(error);
};
