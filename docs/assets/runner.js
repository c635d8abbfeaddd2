// The "Run it" form, and the buttons on the whole solution.

import { copyOnClick, resultElement } from "./results.js";

// A longer file is solved as it is, but only its start is shown.
const PREVIEW_BYTES = 2 ** 19;
// Python refuses anything over 16 MB, so there is no need to read much more.
const MOST_BYTES = 2 ** 25;

function setUpSolution(solution) {
  const script = () => `${solution.querySelector("code").textContent.trimEnd()}\n`;
  copyOnClick(solution.querySelector("[data-action=copy]"), script);
  solution.querySelector("[data-action=download]").onclick = () => {
    const link = document.createElement("a");
    link.href = `data:text/x-python;charset=utf-8,${encodeURIComponent(script())}`;
    link.download = solution.dataset.filename;
    link.click();
  };
  return script;
}

// Returns a function that gives the bytes to solve. A chosen file reaches Python
// undecoded, so that it is read exactly as on the command line.
function setUpInput(form, onChange) {
  const box = form.querySelector("textarea");
  const picker = form.querySelector("input[type=file]");
  let file = null;

  function useFile(chosen) {
    if (!chosen) return;
    file = chosen;
    const reader = new FileReader();
    reader.onload = () => file === chosen && (box.value = reader.result);
    reader.readAsText(file.slice(0, PREVIEW_BYTES));
    box.readOnly = file.size > PREVIEW_BYTES;
    onChange(box.readOnly ? `Showing the start of ${file.name}.` : "");
  }

  function useText(text) {
    file = null;
    box.readOnly = false;
    if (text !== undefined) box.value = text;
    onChange("");
  }

  box.oninput = () => useText();
  box.addEventListener("paste", () => box.readOnly && useText(""));
  form.querySelector("[data-action=sample]").onclick = () => useText(form.dataset.sample);
  form.querySelector("[data-action=pick]").onclick = () => picker.click();
  picker.onchange = () => {
    useFile(picker.files[0]);
    picker.value = "";
  };
  form.ondragover = (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    form.classList.add("dropping");
  };
  form.ondragleave = () => form.classList.remove("dropping");
  form.ondrop = (event) => {
    form.classList.remove("dropping");
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    useFile(event.dataTransfer.files[0]);
  };
  return () => (file ?? new Blob([box.value])).slice(0, MOST_BYTES).arrayBuffer();
}

function setUpRunner(form, script) {
  const [stop, status, clock, bar, results] = [
    "[data-action=stop]", "[role=status]", ".clock", "progress", ".results",
  ].map((selector) => form.querySelector(selector));
  const setup = {
    folder: new URL(form.dataset.runtime, import.meta.url).href,
    numpy: form.dataset.numpy,
    driver: form.dataset.driver,
  };
  let worker = null;
  let ticker = null;

  function showStage(text) {
    const start = performance.now();
    const tick = () => (clock.textContent = `${((performance.now() - start) / 1000).toFixed(1)} s`);
    clearInterval(ticker);
    ticker = setInterval(tick, 100);
    status.textContent = text;
    bar.hidden = stop.disabled = false;
  }

  function finish(text) {
    clearInterval(ticker);
    ticker = null;
    if (document.activeElement === stop) form.querySelector("[type=submit]").focus();
    bar.hidden = stop.disabled = true;
    clock.textContent = "";
    status.textContent = text;
  }

  function abandon(text, error) {
    worker?.terminate();
    worker = null;
    if (error) results.append(resultElement({ error }));
    finish(text);
  }

  function startWorker() {
    const started = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    started.onerror = () => abandon("", "Python could not be loaded.");
    started.onmessage = ({ data }) => {
      if (started !== worker) return;
      if (data.status) showStage(data.status);
      if (data.result) results.append(resultElement(data.result));
      if (data.done) finish("");
      if (data.failure) abandon("", data.failure);
    };
    return started;
  }

  // Answers on show must belong to the input and the constants on show.
  function reset(text) {
    (ticker ? abandon : finish)(text);
    results.replaceChildren();
  }

  const readInput = setUpInput(form, reset);
  const constants = [...form.querySelectorAll("[data-function]")];
  for (const field of constants) field.oninput = () => reset("");
  stop.onclick = () => abandon("Stopped.");
  form.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
  };
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (ticker) return;
    results.replaceChildren();
    showStage("Starting…");
    const current = (worker ??= startWorker());
    const fields = constants.map((field) => [field.dataset.function, field.name, field.value]);
    try {
      const bytes = new Uint8Array(await readInput());
      current.postMessage({ setup, script: script(), bytes, fields });
    } catch {
      abandon("", "The file could not be read. Choose it again.");
    }
  };
}

const form = document.querySelector("form.runner");
if (form) setUpRunner(form, setUpSolution(document.querySelector(".solution")));
