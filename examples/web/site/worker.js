// Runs one class of bridge.py under Pyodide, off the page's thread.
import { loadPyodide } from "./pyodide/pyodide.mjs";

async function start() {
  const pyodide = await loadPyodide();
  for (const wheel of await (await fetch("wheels.json")).json()) {
    pyodide.unpackArchive(await (await fetch(wheel)).arrayBuffer(), "wheel");
  }
  pyodide.runPython(await (await fetch("bridge.py")).text());
  return { call: pyodide.globals.get("call"), service: pyodide.globals.get(self.name)() };
}

const ready = start();

onmessage = async ({ data: { id, method, args } }) => {
  try {
    const { call, service } = await ready;
    postMessage({ id, ...JSON.parse(call(service, method, JSON.stringify(args))) });
  } catch (error) {
    postMessage({ id, error: String(error) });
  }
};
