// Draws a step's grid, lines and points, with zoom and pan, in the theme's colours.

import { button, element } from "../elements.js";

// Each entry of a legend has its own shape as well as its own colour.
const TONES = [
  { colour: "--blue", sign: "■", corners: [[-1, -1], [1, -1], [1, 1], [-1, 1]] },
  { colour: "--orange", sign: "◆", corners: [[0, -1.3], [1.3, 0], [0, 1.3], [-1.3, 0]] },
  { colour: "--green", sign: "▲", corners: [[0, -1.2], [1.2, 1], [-1.2, 1]] },
  { colour: "--purple", sign: "▼", corners: [[0, 1.2], [1.2, -1], [-1.2, -1]] },
];
const LARGEST_CELL = 36;
const LEAST_CELL_FOR_TEXT = 11;
const ZOOM_STEP = 2;
const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export const hasPicture = (step) => Boolean(step.grid || step.points || step.lines);

function boundsOf({ grid = [], points = {}, lines = {} }) {
  const places = [...Object.values(points).flat(), ...Object.values(lines).flat(2)];
  grid.forEach((row, y) => places.push([0, y], [row.length - 1, y]));
  if (!places.length) places.push([0, 0]);
  const extreme = (pick, axis) => places.reduce((best, place) => pick(best, place[axis]), places[0][axis]);
  const [left, right, top, bottom] = [0, 1].flatMap((axis) => [extreme(Math.min, axis), extreme(Math.max, axis)]);
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left + 1, height: bottom - top + 1 };
}

// Where a symbol is too small to write, a digit is a shade and a letter is a hue.
function tintOf(symbol) {
  if (/\d/.test(symbol)) return `rgb(128 128 128 / ${0.05 + symbol * 0.06})`;
  return `hsl(${symbol.charCodeAt(0) * 137} 55% 55% / 0.8)`;
}

function drawCells(grid, view, draw) {
  const [left, top] = view.toPlace(0, 0).map((n) => Math.max(0, Math.floor(n)));
  const [right, bottom] = view.toPlace(view.width, view.height).map(Math.ceil);
  for (let y = top; y <= bottom && y < grid.length; y++) {
    for (let x = left; x <= right && x < grid[y].length; x++) {
      if (grid[y][x] !== " ") draw(grid[y][x], ...view.toPixels([x, y]));
    }
  }
}

function drawStep(pen, { grid = [], points = {}, lines = {} }, names, view, colour) {
  const { cell } = view;
  const [ink, wall, floor] = ["--md-default-fg-color", "--wall", "--wash"].map(colour);
  const isLegible = cell >= LEAST_CELL_FOR_TEXT;
  const side = isLegible ? cell - 1 : cell + 0.3;
  const toneOf = (name) => TONES[names.indexOf(name) % TONES.length];
  drawCells(grid, view, (symbol, x, y) => {
    pen.fillStyle = symbol === "#" ? wall : symbol === "." || isLegible ? floor : tintOf(symbol);
    pen.fillRect(x - cell / 2, y - cell / 2, side, side);
  });
  // Marks let a symbol under them be read.
  const fade = (name, places) => {
    const covers = isLegible && places.some(([x, y]) => /[^.# ]/.test(grid[y]?.[x] ?? ""));
    pen.globalAlpha = covers ? 0.45 : 1;
    pen.strokeStyle = pen.fillStyle = colour(toneOf(name).colour);
    pen.beginPath();
  };
  pen.lineJoin = pen.lineCap = "round";
  pen.lineWidth = Math.max(1.5, Math.min(5, cell / 4));
  for (const [name, paths] of Object.entries(lines)) {
    fade(name, paths.flat());
    for (const path of paths) path.forEach((place, n) => pen[n ? "lineTo" : "moveTo"](...view.toPixels(place)));
    pen.stroke();
  }
  for (const [name, places] of Object.entries(points)) {
    const radius = Math.max(cell * 0.42, places.length < 20 ? 4 : 1);
    fade(name, places);
    for (const [x, y] of places.map(view.toPixels)) {
      pen.beginPath();
      for (const [dx, dy] of toneOf(name).corners) pen.lineTo(x + dx * radius, y + dy * radius);
      pen.fill();
    }
  }
  if (!isLegible) return;
  Object.assign(pen, { globalAlpha: 1, fillStyle: ink, textAlign: "center", textBaseline: "middle" });
  pen.font = `${Math.max(11, cell * 0.65)}px ui-monospace, monospace`;
  drawCells(grid, view, (symbol, x, y) => "#.".includes(symbol) || pen.fillText(symbol, x, y + 1));
}

export function createPicture(steps) {
  const canvas = Object.assign(element("canvas"), { tabIndex: 0 });
  const mostRows = Math.max(...steps.map((each) => boundsOf(each).height));
  canvas.style.maxHeight = `${(mostRows + 1) * LARGEST_CELL}px`;
  const legend = element("span", "legend");
  const names = []; // An entry keeps its tone from step to step.
  let step, bounds, cell;
  let zoom = 1;
  let pan = [0, 0];

  function draw() {
    const { clientWidth: width, clientHeight: height } = canvas;
    if (!width || !step) return;
    cell = zoom * Math.min(LARGEST_CELL, (width - 12) / bounds.width, (height - 12) / bounds.height);
    pan = [bounds.width, bounds.height].map((size, axis) => Math.max(-size / 2, Math.min(size / 2, pan[axis])));
    const [x0, y0] = [bounds.x - pan[0] - width / 2 / cell, bounds.y - pan[1] - height / 2 / cell];
    const toPixels = ([x, y]) => [(x - x0) * cell, (y - y0) * cell];
    const toPlace = (x, y) => [x0 + x / cell, y0 + y / cell];
    Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    canvas.classList.toggle("zoomed", zoom > 1);
    const pen = canvas.getContext("2d");
    const style = getComputedStyle(canvas);
    pen.scale(devicePixelRatio, devicePixelRatio);
    drawStep(pen, step, names, { cell, width, height, toPixels, toPlace }, (name) => style.getPropertyValue(name));
  }

  function zoomBy(factor) {
    if (factor > 1 && cell > 2 * LARGEST_CELL) return;
    zoom = Math.max(1, zoom * factor);
    if (zoom === 1) pan = [0, 0];
    draw();
  }

  function panBy(dx, dy) {
    pan = [pan[0] + dx / cell, pan[1] + dy / cell];
    draw();
  }

  let grip = null;
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    grip = event;
  });
  canvas.addEventListener("pointermove", (event) => {
    if (zoom === 1 || !canvas.hasPointerCapture(event.pointerId)) return;
    panBy(event.clientX - grip.clientX, event.clientY - grip.clientY);
    grip = event;
  });
  canvas.addEventListener("keydown", (event) => {
    if (zoom === 1 || !ARROWS[event.key]) return;
    event.preventDefault();
    panBy(...ARROWS[event.key].map((sign) => 40 * sign));
  });
  canvas.setAttribute("role", "img");
  new ResizeObserver(draw).observe(canvas);
  const theme = new MutationObserver(() => (canvas.isConnected ? draw() : theme.disconnect()));
  theme.observe(document.body, { attributeFilter: ["data-md-color-scheme"] });

  const zoomers = [button("+", () => zoomBy(ZOOM_STEP), "Zoom in"), button("−", () => zoomBy(1 / ZOOM_STEP), "Zoom out")];
  return {
    frame: element("div", "view", canvas, element("p", "buttons", ...zoomers, legend)),
    show(next) {
      [step, bounds] = [next, boundsOf(next)];
      const used = Object.keys({ ...step.lines, ...step.points });
      names.push(...used.filter((name) => !names.includes(name)));
      const entries = used.map((name) => {
        const tone = TONES[names.indexOf(name) % TONES.length];
        const sign = element("span", "", step.points?.[name] ? tone.sign : "━");
        sign.style.color = `var(${tone.colour})`;
        return element("span", "", sign, ` ${name}`);
      });
      legend.replaceChildren(...entries);
      canvas.setAttribute("aria-label", `A picture of this step: ${step.title}`);
      draw();
    },
  };
}
