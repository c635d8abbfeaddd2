// What Run and the reader's own code print.

import { button, copyOnClick, element, preformatted } from "../elements.js";

const PIXEL_SIZE = 8;

function formatTime(seconds) {
  if (seconds >= 1) return `${seconds.toFixed(1)} s`;
  return seconds < 0.001 ? "under 1 ms" : `${Math.round(seconds * 1000)} ms`;
}

function pictureElement(drawing, letters) {
  const rows = drawing.split("\n");
  const canvas = element("canvas", "");
  Object.assign(canvas, { width: rows[0].length + 2, height: rows.length + 2 });
  canvas.style.width = `${canvas.width * PIXEL_SIZE}px`;
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-label", `A picture that spells ${letters || "no letters"}`);
  const context = canvas.getContext("2d");
  context.fillStyle = "#0d2b20";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.fillStyle = "#f5c542";
  rows.forEach((row, y) => {
    for (const { index } of row.matchAll(/#/g)) context.fillRect(index + 1, y + 1, 1, 1);
  });
  const frame = element("div", "picture");
  frame.append(canvas);
  return frame;
}

export function resultElement({ part, answer, picture, error, seconds, constants }) {
  const row = element("div", "result", part && element("strong", "", `Part ${part}`));
  if (error) {
    row.append(element("span", "error", error));
    return row;
  }
  const unread = answer === picture;
  row.append(
    unread ? element("span", "note", "This picture spells no letters.") : element("span", "answer", answer),
    constants ? element("span", "caution", `with ${constants}: not the real constants`) : "",
    element("span", "time", formatTime(seconds)),
    copyOnClick(button("Copy", null, `Copy the answer to part ${part}`), () => answer),
  );
  if (picture) row.append(pictureElement(picture, unread ? "" : answer));
  return row;
}

// A traceback, with a way to the last of the reader's lines in it.
export function errorsElement(errors, onLine) {
  const line = [...errors.matchAll(/"your_code\.py", line (\d+)/g)].at(-1)?.[1];
  const jump = line && element("p", "buttons", button(`Go to line ${line}`, () => onLine(Number(line))));
  return element("div", "", preformatted(errors, "error"), jump);
}

export function printedElement({ output, errors, remark }, onLine) {
  return element(
    "div",
    "printed",
    output && preformatted(output),
    errors && errorsElement(errors, onLine),
    remark && element("p", "", remark),
  );
}
