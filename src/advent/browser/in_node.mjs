// Runs the jobs on standard input as the page's worker would, with a line of JSON for each.

import { readFileSync } from "node:fs";

const { loader, setup, jobs } = JSON.parse(readFileSync(0, "utf8"));
const { startPython } = await import(loader);
const python = await startPython(setup);
for (const { script, path } of jobs) {
  python.use(script);
  console.log(JSON.stringify([...python.solve(new Uint8Array(readFileSync(path)), [])]));
}
