// Our package inside a loaded Pyodide. The page's worker uses this, and so does Node.

const ALARM = 14; // SIGALRM, on which advent.debug.deadlines looks at the clock
const TICK_MS = 50;

// Most of the archive is other puzzles, so each is unpacked only when it is asked for.
const UNPACKER = `
import importlib, re, sys, zipfile
sys.path.insert(0, "/code")
def unpack(puzzle):
    with zipfile.ZipFile("/code.zip") as archive:
        for name in archive.namelist():
            if puzzle in name if puzzle else not re.search(r"/day\\d\\d/", name):
                archive.extract(name, "/code")
    importlib.invalidate_caches()
unpack("")
unpack`;

// Pyodide polls this for signals. Memory shared with the page would be the usual way to
// send one, but that needs headers which static hosts can't set.
function alarmClock() {
  let due = 0;
  return {
    get 0() {
      const now = performance.now();
      if (now < due) return 0;
      due = now + TICK_MS;
      return ALARM;
    },
    set 0(_) {},
  };
}

export function preparePython(pyodide, archive) {
  pyodide.FS.writeFile("/code.zip", archive);
  const unpack = pyodide.runPython(UNPACKER);
  const { handle } = pyodide.pyimport("advent.browser.driver");
  const unpacked = new Set();

  return {
    async addNumpy(wheel) {
      await pyodide.loadPackage(wheel, { messageCallback() {} });
      // loadPackage only logs a failure.
      if (!pyodide.loadedPackages.numpy) throw new Error("NumPy is damaged");
    },
    handle(request, bytes, onMessage) {
      const puzzle = `year${request.year}/day${String(request.day).padStart(2, "0")}/`;
      if (!unpacked.has(puzzle)) unpack(puzzle);
      unpacked.add(puzzle);
      pyodide.setInterruptBuffer(["answer", "bug"].includes(request.task) ? alarmClock() : undefined);
      const data = pyodide.toPy(bytes);
      try {
        handle(JSON.stringify(request), data, (message) => onMessage(JSON.parse(message)));
      } finally {
        data.destroy();
      }
    },
  };
}
