// Calls the protocol through one function, which takes a request and promises its response.

// An error's `code` is the protocol's, or STOPPED. If no answer came, it has the `word` to say,
// and the whole `text` if that word has slots.
const [REFUSED, BAD_INPUT, STOPPED] = [1, -32602, "stopped"];

const failure = (details) => Object.assign(new Error(details.message), details);
const uniqueName = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

// For `catch`: answers an error of one code, and lets the others through.
const on = (code, answer) => (error) => {
  if (error.code !== code) throw error;
  return answer(error);
};

class Client {
  constructor(send, screen) {
    this.send = async (request) => send({ jsonrpc: "2.0", ...request });
    this.screen = screen;
    this.searches = new Map(); // by name, the way to stop each one that is running
  }

  call(method, params = {}, signal = null) {
    const id = uniqueName();
    return new Promise((resolve, reject) => {
      if (signal?.aborted) throw failure({ code: STOPPED });
      const stop = () => {
        reject(failure({ code: STOPPED }));
        this.send({ method: "cancel", params: { id } }).catch(() => {}); // nobody waits for it
      };
      signal?.addEventListener("abort", stop);
      this.send({ id, method, params: { ...params, language: this.screen.language } })
        .then(({ result, error }) => (error ? reject(failure(error)) : resolve(result)))
        .catch(({ message, word = "noAnswer", slots }) => {
          reject(failure({ message, word, text: slots && this.screen.word(word, slots) }));
        })
        .finally(() => signal?.removeEventListener("abort", stop));
    });
  }

  // Play goes on during a search. A new one ends only the last of its own name.
  async search(name, task) {
    this.stop(name);
    const running = new AbortController();
    this.searches.set(name, running);
    this.showSearches();
    const ask = (method, params) => this.call(method, params, running.signal);
    await task(ask).catch((error) => this.screen.complain(error));
    if (this.searches.get(name) === running) this.searches.delete(name);
    this.showSearches();
  }

  stop(...names) {
    for (const name of names) this.searches.get(name)?.abort();
  }

  showSearches() {
    const { screen } = this;
    const shown = ["searching", "reviewing"].filter((name) => this.searches.has(name));
    screen.$("search").hidden = !shown.length;
    screen.$("search-name").textContent = shown.map((name) => screen.word(name)).join(" ");
  }
}
