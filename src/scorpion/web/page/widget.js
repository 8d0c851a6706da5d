// Calls go to a notebook's kernel, as the messages of an anywidget.

const POLL_MILLISECONDS = 100;
// The kernel replies to every message at once, so after this long it is busy with something else.
const SILENCE_MILLISECONDS = 3000;
// A frame that takes its content's height gives the table no window to measure itself by.
const HEIGHT_IN_A_FRAME = "560px";

class Kernel {
  waiting = new Map();

  // `tell(word)` is told why there is no answer yet, and then null once there is one.
  constructor(model, tell) {
    Object.assign(this, { model, tell });
  }

  call(request) {
    return new Promise((resolve, reject) => {
      if (request.id) this.waiting.set(request.id, { request, resolve, reject });
      this.send(request);
    });
  }

  send(message) {
    if (this.isClosed) return this.close();
    if (this.waiting.size) {
      const complain = () => this.tell(this.hasReplied ? "busyKernel" : "silentKernel");
      this.silence ??= setTimeout(complain, SILENCE_MILLISECONDS);
    }
    try {
      this.model.send(message);
    } catch {
      this.close(); // JupyterLab refuses to send once the kernel has been restarted
    }
  }

  receive(responses) {
    this.hasReplied = true;
    this.stopTimers();
    for (const response of responses) this.settle(response);
    if (this.waiting.size) this.poll = setTimeout(() => this.send({}), POLL_MILLISECONDS);
  }

  settle(response) {
    this.waiting.get(response.id)?.resolve(response);
    this.waiting.delete(response.id);
  }

  stopTimers() {
    for (const timer of [this.silence, this.poll]) clearTimeout(timer);
    this.silence = this.poll = null;
    this.tell(null);
  }

  // Python has set another game, which a late answer about the old one must not replace.
  dropCallsAboutTheGame() {
    for (const [id, { request }] of this.waiting) {
      if (!("game" in request.params)) continue;
      this.settle({ id, error: { code: STOPPED } });
      this.send({ jsonrpc: "2.0", method: "cancel", params: { id } });
    }
    if (!this.waiting.size) this.stopTimers();
  }

  close() {
    this.isClosed = true;
    this.stopTimers();
    for (const { reject } of this.waiting.values()) reject({ word: "noKernel" });
    this.waiting.clear();
  }
}

// Jupyter would take a plain key such as X as a command, and cut the cell.
function isNotebookKey({ key, shiftKey, ctrlKey, metaKey, altKey }) {
  return key === "Escape" || (key === "Enter" && shiftKey) || ctrlKey || metaKey || altKey;
}

defineTable({});

function render({ model, el }) {
  const [by, { words, art }] = [uniqueName(), model.get("_setting")];
  const kernel = new Kernel(model, (word) => table.tellOfWait(word));
  const table = make("scorpion-table", { call: (request) => kernel.call(request), words });
  if (window !== window.top) table.style.minHeight = HEIGHT_IN_A_FRAME;

  // A scene comes twice: as synchronised state, and as a message that also has the game's code.
  let [shown, hasMoved] = [{ revision: 0 }, false];
  const show = (scene) => {
    const isNew = scene.revision > shown.revision;
    if (!isNew && (scene.revision < shown.revision || table.game || !scene.game)) return;
    shown = scene;
    if (scene.by === by) {
      model.set("_played_revision", scene.revision);
      model.save_changes();
      if (hasMoved) return; // the table has this game already, and may be further on
    }
    hasMoved = false;
    if (isNew) kernel.dropCallsAboutTheGame();
    table.show(structuredClone(scene), art);
    if (!scene.game) kernel.send({ wants: "scene" });
  };
  const listeners = {
    "change:_scene": () => show(model.get("_scene")),
    "msg:custom": ({ scene, responses }) => (scene ? show(scene) : kernel.receive(responses)),
    "comm:close": () => kernel.close(),
  };
  for (const [name, listener] of Object.entries(listeners)) model.on(name, listener);
  table.addEventListener("scorpion-change", ({ detail }) => {
    hasMoved = true;
    kernel.send({ ...detail, by });
  });

  const shareKeys = (event) => {
    table.toggleAttribute("data-lm-suppress-shortcuts", !isNotebookKey(event));
  };
  addEventListener("keydown", shareKeys, { capture: true });
  show(model.get("_scene"));
  el.append(table);
  return () => {
    removeEventListener("keydown", shareKeys, { capture: true });
    kernel.close();
  };
}

export default { render };
