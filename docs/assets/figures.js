// The step and play controls of figures that have frames.

const FRAME_MS = 900;
const FIGURE_SPACE = "\u2007"; // as wide as a digit, so the controls never shift

function setUpStepper(controls) {
  const frames = [...controls.parentElement.querySelectorAll(".steps .panel")];
  const slider = controls.querySelector("input");
  const button = (action) => controls.querySelector(`[data-action=${action}]`);
  const last = frames.length - 1;
  let player = null;

  function show(wanted) {
    const index = Math.max(0, Math.min(last, wanted));
    frames.forEach((frame, n) => frame.classList.toggle("shown", n === index));
    slider.value = index;
    slider.setAttribute("aria-valuetext", frames[index].querySelector("p").textContent);
    controls.querySelector("output").textContent = `${String(index + 1).padStart(String(frames.length).length, FIGURE_SPACE)} / ${frames.length}`;
  }

  function pauseAt(index) {
    clearInterval(player);
    player = null;
    button("play").textContent = "Play";
    show(index);
  }

  function advance() {
    const next = slider.valueAsNumber + 1;
    (next < last ? show : pauseAt)(next);
  }

  button("back").onclick = () => pauseAt(slider.valueAsNumber - 1);
  button("next").onclick = () => pauseAt(slider.valueAsNumber + 1);
  slider.oninput = () => pauseAt(slider.valueAsNumber);
  button("play").onclick = () => {
    if (player) return pauseAt(slider.valueAsNumber);
    show(slider.valueAsNumber === last ? 0 : slider.valueAsNumber);
    button("play").textContent = "Pause";
    player = setInterval(advance, FRAME_MS);
  };
  show(0);
}

document.querySelectorAll(".stepper").forEach(setUpStepper);
