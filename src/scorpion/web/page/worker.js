// Answers JSON-RPC requests under Pyodide, off the page's thread.
// It posts a `response`, the `megabytes` that it has downloaded, or the `cause` of a failed start.

// By each file's name, the type without which a browser refuses it.
const FILES = {
  "python.zip": "",
  "pyodide/python_stdlib.zip": "",
  "pyodide/pyodide-lock.json": "",
  "pyodide/pyodide.asm.wasm": "application/wasm",
  "pyodide/pyodide.asm.mjs": "text/javascript",
  "pyodide/pyodide.mjs": "text/javascript",
};
const EMPTY_MODULE = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);

const BRIDGE = `
import json, os
from scorpion.web._answers import Answerer
from scorpion.web._page import read_catalogues

answerer = Answerer(read_catalogues("locale" if os.path.isdir("locale") else None))
lambda text: json.dumps(answerer.answer(json.loads(text)))
`;

class SetupError extends Error {}

let downloaded = 0;

async function download([name, type]) {
  // A retry has a query in its address, and must not get a wrong file from the cache again.
  const response = await fetch(name, { cache: location.search ? "reload" : "default" });
  if (!response.ok) throw new SetupError(`${name}: HTTP ${response.status}`);
  const sent = response.headers.get("Content-Type") ?? "";
  if (!sent.replace(/^application\/(x-)?javascript/, "text/javascript").startsWith(type)) {
    throw new SetupError(`${name} is served as "${sent}", and must be "${type}"`);
  }
  const counter = new TransformStream({
    transform(chunk, stream) {
      const before = Math.floor(downloaded);
      downloaded += chunk.length / 1e6;
      if (downloaded >= before + 1) postMessage({ megabytes: Math.floor(downloaded) });
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

// Pyodide hangs if it cannot get or compile its own files, so each of those steps is tried first.
async function start() {
  await WebAssembly.compile(EMPTY_MODULE).catch(() => {
    throw new SetupError("the site's Content-Security-Policy must allow 'wasm-unsafe-eval'");
  });
  const [library] = await Promise.all(Object.entries(FILES).map(download));
  postMessage({ megabytes: null });
  const { loadPyodide } = await import("./pyodide/pyodide.mjs");
  const pyodide = await loadPyodide();
  pyodide.unpackArchive(library, "zip");
  return pyodide.runPython(BRIDGE);
}

let ready;
self.onmessage = async ({ data }) => {
  try {
    ready ??= start();
    postMessage({ response: (await ready)(data) });
  } catch (error) {
    if (error instanceof SetupError) postMessage({ cause: error.message });
    else reportError(error);
  }
};
