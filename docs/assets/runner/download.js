// Fetches Python's files, and starts Pyodide from them.
//
// Left to itself, Pyodide waits for ever after some failures, and depends on the media
// types that a host sends. So we fetch each file first, and hand it over from memory.

const PYODIDE_FILES = {
  "pyodide.mjs": "text/javascript",
  "pyodide.asm.mjs": "text/javascript",
  "pyodide.asm.wasm": "application/wasm",
  "pyodide-lock.json": "application/json",
  "python_stdlib.zip": "application/zip",
};

const fetchFromHost = fetch.bind(self);
const held = new Map();

self.fetch = async (resource, options) => {
  const blob = held.get(String(resource));
  return blob ? new Response(blob) : fetchFromHost(resource, options);
};

export async function download(address, type, cache, onBytes) {
  const name = address.split("/").at(-1);
  const broken = (problem) => new Error(`${name} ${problem}`);
  const response = await fetchFromHost(address, { cache }).catch(() => {
    throw broken("could not be reached");
  });
  if (!response.ok) throw broken(`was answered with error ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  for (;;) {
    const { done, value } = await reader.read().catch(() => {
      throw broken("was cut off");
    });
    if (done) break;
    chunks.push(value);
    onBytes(value.length);
  }
  held.set(address, new Blob(chunks, { type }));
  return held.get(address);
}

export function downloadPyodide(folder, cache, onBytes) {
  const files = Object.entries(PYODIDE_FILES);
  return Promise.all(files.map(([name, type]) => download(folder + name, type, cache, onBytes)));
}

export async function startPyodide(folder) {
  const load = (name) =>
    import(URL.createObjectURL(held.get(folder + name))).catch(() => {
      throw new Error(`${name} is damaged`);
    });
  const [{ loadPyodide }, engine] = await Promise.all([load("pyodide.mjs"), load("pyodide.asm.mjs")]);
  return new Promise((resolve, reject) => {
    // Pyodide only logs this failure.
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...given) => {
      const instance = instantiate(...given);
      instance.catch(() => reject(new Error("pyodide.asm.wasm is damaged")));
      return instance;
    };
    loadPyodide({ indexURL: folder, createPyodideModule: engine.default }).then(resolve, () =>
      reject(new Error("one of its files is damaged")),
    );
  });
}
