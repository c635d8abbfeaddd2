// Small parts of a page. Whatever comes from an input is inserted as text only.

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.filter(Boolean));
  return made;
}

export function button(label, onClick, name) {
  const made = element("button", "", label);
  made.type = "button";
  if (onClick) made.addEventListener("click", onClick);
  if (name) made.setAttribute("aria-label", name);
  return made;
}

export function copyOnClick(control, getText) {
  const label = control.textContent;
  control.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(getText());
      control.textContent = "Copied";
    } catch {
      control.textContent = "Copying is blocked";
    }
    setTimeout(() => (control.textContent = label), 1500);
  });
  return control;
}

// Text that keeps its layout, and that the arrow keys can scroll.
export function preformatted(text, className = "") {
  return Object.assign(element("pre", className, text), { tabIndex: 0 });
}

export const action = (parent, name) => parent.querySelector(`[data-action=${name}]`);

export const textOf = (block) => `${block.textContent.trimEnd()}\n`;
