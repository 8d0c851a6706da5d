// Answers JSON-RPC requests under Pyodide, off the page's thread.
import { loadPyodide } from "./pyodide/pyodide.mjs";

const BRIDGE = `
import json, os
from scorpion.web._answers import Answerer
from scorpion.web._page import read_catalogues

answerer = Answerer(read_catalogues("locale" if os.path.isdir("locale") else None))
lambda text: json.dumps(answerer.answer(json.loads(text)))
`;

async function download(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.arrayBuffer();
}

async function start() {
  // Pyodide does not report a failure to get its own files. Fetched first, they are in the cache.
  const names = ["python.zip", "pyodide/pyodide.asm.wasm", "pyodide/python_stdlib.zip"];
  const [library] = await Promise.all(names.map(download));
  const pyodide = await loadPyodide();
  pyodide.unpackArchive(library, "zip");
  return pyodide.runPython(BRIDGE);
}

const ready = start();
self.onmessage = ({ data }) => ready.then((answer) => postMessage(answer(data))).catch(reportError);
