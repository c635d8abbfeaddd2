// The one viewer of every puzzle's working: tables for rows, and a player for the rest.

import { button, element, preformatted } from "../elements.js";
import { createPicture, hasPicture } from "./picture.js";

const PLAY_MS = { most: 700, least: 80, whole: 15_000 };
const STEPS_ASKED_FOR = 200;

const isRow = (step) => !hasPicture(step) && !step.text;
const columnsOf = (step) => Object.keys(step.values ?? {});
const count = (number) => number.toLocaleString("en");

function tableElement(steps) {
  const columns = columnsOf(steps[0]);
  const head = element("tr", "", element("td"), ...columns.map((name) => element("th", "", name)));
  const rows = steps.map(({ title, values }) => {
    const heading = Object.assign(element("th", "", title), { scope: "row" });
    return element("tr", "", heading, ...columns.map((name) => element("td", "", values[name])));
  });
  const table = element("table", "rows", columns.length && element("thead", "", head), element("tbody", "", ...rows));
  return Object.assign(element("div", "scroller", table), { tabIndex: 0 });
}

function playerElement(steps) {
  const last = steps.length - 1;
  const caption = element("p", "caption");
  const text = preformatted("");
  const picture = steps.some(hasPicture) && createPicture(steps);
  const slider = Object.assign(element("input"), { type: "range", min: 0, max: last, value: 0 });
  const place = element("span", "note");
  const play = button("Play", toggle);
  let timer = null;

  function show(wanted) {
    const step = steps[(slider.value = Math.max(0, Math.min(last, wanted)))];
    const values = Object.entries(step.values ?? {}).map(([name, value]) => `${name}: ${value}`);
    caption.replaceChildren(element("strong", "", step.title), element("span", "", values.join(", ")));
    text.textContent = step.text ?? "";
    text.hidden = !step.text;
    place.textContent = `Step ${count(step.number)}`;
    slider.setAttribute("aria-valuetext", step.title);
    if (picture) picture.show(step);
  }

  function pauseAt(index) {
    clearInterval(timer);
    timer = null;
    play.textContent = "Play";
    show(index);
  }

  function toggle() {
    if (timer) return pauseAt(slider.valueAsNumber);
    if (slider.valueAsNumber === last) show(0);
    play.textContent = "Pause";
    const advance = () => (slider.isConnected && slider.valueAsNumber + 1 < last ? show : pauseAt)(slider.valueAsNumber + 1);
    timer = setInterval(advance, Math.max(PLAY_MS.least, Math.min(PLAY_MS.most, PLAY_MS.whole / last)));
  }

  slider.setAttribute("aria-label", "Step of the working");
  slider.addEventListener("input", () => pauseAt(slider.valueAsNumber));
  const move = (by) => () => pauseAt(slider.valueAsNumber + by);
  const controls = element("p", "buttons", button("Back", move(-1)), button("Next", move(1)), play, slider, place);
  show(0);
  // What changes in height comes last, so that the controls and the picture stay put.
  return element("div", "player", last > 0 && controls, picture?.frame, caption, text);
}

export function stepsElement(steps) {
  const frames = steps.filter((step) => !isRow(step));
  const tables = [];
  for (const step of steps.filter(isRow)) {
    const sameColumns = String(columnsOf(step)) === String(tables.length && columnsOf(tables.at(-1)[0]));
    if (tables.length && sameColumns) tables.at(-1).push(step);
    else tables.push([step]);
  }
  return element("div", "steps-of-working", frames.length && playerElement(frames), ...tables.map(tableElement));
}

// `ask(request, onSteps)` fetches steps that the sample left out.
export function workingElement({ steps, total }, ask) {
  if (!total) return element("p", "", "There is nothing to show for this input.");
  const view = element("div", "", stepsElement(steps));
  if (steps.length === total) return view;
  const first = Object.assign(element("input"), { type: "number", min: 1, max: total, value: 1 });
  const showSteps = (some) => view.replaceChildren(stepsElement(some));
  const go = button("Go", () => first.reportValidity() && ask({ first: first.value, most: STEPS_ASKED_FOR }, showSteps));
  first.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    go.click();
  });
  return element(
    "div",
    "",
    element("p", "note", `This is a long run, so it shows ${count(steps.length)} of its ${count(total)} steps.`),
    element("p", "buttons", element("label", "", "Every step from ", first), go, button("Whole run", () => showSteps(steps))),
    view,
  );
}
