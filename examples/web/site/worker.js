// Answers JSON-RPC requests with bridge.py, under Pyodide and off the page's thread.
import { loadPyodide } from "./pyodide/pyodide.mjs";

async function download(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

async function start() {
  // Pyodide does not report a failure to get its own files. Fetched first, they are in the cache.
  const large = ["pyodide/pyodide.asm.wasm", "pyodide/python_stdlib.zip"];
  const names = [...large, ...(await (await download("archives.json")).json())];
  const files = await Promise.all(names.map(async (name) => (await download(name)).arrayBuffer()));
  const pyodide = await loadPyodide();
  for (const archive of files.slice(large.length)) pyodide.unpackArchive(archive, "zip");
  pyodide.runPython(await (await download("bridge.py")).text());
  return pyodide.globals.get("answer");
}

const ready = start();
ready.catch(reportError);
self.onmessage = ({ data }) => ready.then((answer) => postMessage(answer(data))).catch(reportError);
