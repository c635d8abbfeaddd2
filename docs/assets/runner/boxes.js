// The input box and the editor. What a reader puts in them outlives our own buttons, and
// a visit to another page: it is kept in the tab's session storage, and nowhere else.

import { action } from "../elements.js";

// A longer file is solved as it is, but only its start is shown.
const PREVIEW_BYTES = 2 ** 19;
// Python refuses anything over 16 MB, so there is no need to read much more.
const MOST_BYTES = 2 ** 25;

function stored(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key));
  } catch {
    return null; // Storage is turned off.
  }
}

// `onChange` is told whether the box now holds another text, and not just an edited one.
export function createBox(form, onChange) {
  const box = form.querySelector("textarea");
  const undo = action(form, "undo");
  const key = `advent:${location.pathname}:${box.id}`;
  const warnOfLoss = (event) => event.preventDefault();
  // A content is its text, whether we supplied it, and any file that it came from.
  let { current, earlier } = stored(key) ?? { current: { text: box.value }, earlier: [] };

  function remember() {
    const whole = [current, ...earlier].filter((content) => !content.isPreview);
    const kept = whole.map(({ text, isOurs }) => ({ text, isOurs }));
    if (current.isPreview) kept.unshift({ text: "" });
    let isSafe = whole.length === earlier.length + 1;
    try {
      sessionStorage.setItem(key, JSON.stringify({ current: kept[0], earlier: kept.slice(1) }));
    } catch {
      isSafe = false;
    }
    (isSafe ? removeEventListener : addEventListener)("beforeunload", warnOfLoss);
  }

  function show() {
    box.value = current.text;
    box.readOnly = Boolean(current.isPreview);
    undo.hidden = !earlier.length;
  }

  const isWorthKeeping = () => (current.file || current.text.trim()) && !current.isOurs;

  function load(content) {
    if (isWorthKeeping()) earlier.push(current);
    current = content;
    show();
    remember();
    onChange(true, current.isPreview ? `Showing the start of ${current.file.name}.` : "");
  }

  box.addEventListener("paste", () => box.readOnly && load({ text: "" }));
  box.addEventListener("input", ({ inputType }) => {
    current = { text: box.value };
    remember();
    onChange(/^insertFrom/.test(inputType) || box.value.trim().length <= 1, "");
  });
  undo.addEventListener("click", () => {
    const wanted = earlier.pop();
    if (isWorthKeeping()) earlier.unshift(current);
    current = { text: "" };
    load(wanted);
    box.focus();
  });
  show();

  return {
    box,
    isOurs: () => Boolean(current.isOurs),
    loadOurs: (text) => load({ text, isOurs: true }),
    loadFile(file) {
      // Run may be pressed before the text is shown, so the file counts from now.
      const content = { text: "", file, isPreview: file.size > PREVIEW_BYTES };
      const reader = new FileReader();
      load(content);
      reader.onload = () => {
        content.text = reader.result;
        if (current === content) show();
        remember();
      };
      reader.readAsText(file.slice(0, PREVIEW_BYTES));
    },
    // A file reaches Python undecoded, so that it is read exactly as on the command line.
    bytes: () => (current.file ?? new Blob([box.value])).slice(0, MOST_BYTES).arrayBuffer(),
  };
}

export function acceptFiles(area, { loadFile }) {
  const picker = area.querySelector("input[type=file]");
  const hasFile = (event) => event.dataTransfer.types.includes("Files");
  action(area, "pick")?.addEventListener("click", () => picker.click());
  picker?.addEventListener("change", () => {
    if (picker.files.length) loadFile(picker.files[0]);
    picker.value = "";
  });
  area.addEventListener("dragover", (event) => {
    if (!hasFile(event)) return;
    event.preventDefault();
    event.stopPropagation();
    area.classList.add("dropping");
  });
  area.addEventListener("dragleave", () => area.classList.remove("dropping"));
  area.addEventListener("drop", (event) => {
    area.classList.remove("dropping");
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    loadFile(event.dataTransfer.files[0]);
  });
}

// Enter keeps a line's margin. Tab is left alone, so that it still leaves the editor.
export function indentOnEnter(box) {
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.ctrlKey || event.metaKey || event.isComposing) return;
    const line = box.value.slice(0, box.selectionStart).split("\n").at(-1);
    const margin = line.match(/^\s*/)[0] + (line.endsWith(":") ? "    " : "");
    // Unlike setRangeText, this can be undone.
    if (document.execCommand("insertText", false, `\n${margin}`)) event.preventDefault();
  });
}

export function selectLine(box, number) {
  const lines = box.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[number - 1] ?? "").length);
  box.scrollTop = (box.scrollHeight * (number - 4)) / lines.length;
}
