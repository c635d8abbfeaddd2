// Lifts the blur from a solution when the reader asks, scrolls on to it, or jumps into it.

// Just under the header: by the time that a veil gets here, the hints have gone by.
const READING_LINE = 120;

const veils = [...document.querySelectorAll(".veil")];
const lift = (veil) => veil?.classList.add("lifted");

function liftAtReadingLine() {
  for (const veil of veils) {
    const { top, bottom } = veil.getBoundingClientRect();
    if (scrollY > 0 && top < READING_LINE && bottom > READING_LINE) lift(veil);
  }
}

function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  lift(target?.closest(".veil"));
  if (target?.matches("details")) target.open = true;
}

for (const veil of veils) {
  const covered = veil.querySelector(".veiled");
  covered.addEventListener("focusin", () => lift(veil));
  veil.querySelector("button").addEventListener("click", () => {
    lift(veil);
    covered.tabIndex = -1;
    covered.focus({ preventScroll: true });
  });
}
addEventListener("scroll", liftAtReadingLine, { passive: true });
addEventListener("hashchange", () => reveal(location.hash));
// A second click on the same link changes no hash.
addEventListener("click", ({ target }) => {
  const link = target.closest?.("a[href^='#']");
  if (link) reveal(link.hash);
});
reveal(location.hash);
liftAtReadingLine();
