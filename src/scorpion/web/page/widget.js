// Calls go to a notebook's kernel, as the messages of an anywidget.

// How long an answer may take, beyond the call's own time limit.
const PATIENCE_SECONDS = 15;

defineTable({});

function render({ model, el }) {
  const [waiting, by, { words, art }] = [new Map(), uniqueName(), model.get("_setting")];
  let connected = true;
  const call = (request) =>
    new Promise((resolve, reject) => {
      const giveUp = () => waiting.delete(request.id) && reject({ word: "noKernel" });
      waiting.set(request.id, { resolve, giveUp });
      if (!connected) return giveUp();
      setTimeout(giveUp, 1000 * (PATIENCE_SECONDS + (request.params.time_limit ?? 0)));
      try {
        model.send(request);
      } catch {
        giveUp(); // JupyterLab refuses to send once the kernel has been restarted
      }
    });
  const table = make("scorpion-table", { call, words });
  const show = () => {
    const scene = structuredClone(model.get("_scene"));
    // A game from this table comes back as a scene, and by then the table may be further on.
    if (scene.by !== by || !table.game) table.show(scene, art);
  };
  model.on("change:_scene", show);
  model.on("msg:custom", (response) => {
    waiting.get(response.id)?.resolve(response);
    waiting.delete(response.id);
  });
  model.on("comm:close", () => {
    connected = false;
    for (const { giveUp } of waiting.values()) giveUp();
  });
  table.addEventListener("scorpion-change", ({ detail }) => model.send({ ...detail, by }));
  show();
  el.append(table);
}

export default { render };
