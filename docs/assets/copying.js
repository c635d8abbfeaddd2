// The buttons that copy an embed with what it needs, a mistake's input, or a script.

import { action, copyOnClick, textOf } from "./elements.js";

for (const control of document.querySelectorAll("[data-paste]")) {
  copyOnClick(control, () => control.dataset.paste);
}

for (const mistake of document.querySelectorAll(".case")) {
  copyOnClick(action(mistake, "copy"), () => textOf(mistake.querySelector(".given")));
}

for (const solution of document.querySelectorAll(".solution")) {
  const script = () => textOf(solution.querySelector("code"));
  copyOnClick(action(solution, "copy"), script);
  action(solution, "download").addEventListener("click", () => {
    const link = document.createElement("a");
    link.href = `data:text/x-python;charset=utf-8,${encodeURIComponent(script())}`;
    link.download = solution.dataset.filename;
    link.click();
  });
}
