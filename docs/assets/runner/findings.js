// What a diagnosis or a hunt for a bug has found.

import { button, copyOnClick, element, preformatted } from "../elements.js";
import { errorsElement } from "./results.js";
import { stepsElement } from "./viewer.js";

const paragraph = (text) => element("p", "", text);

// Mistakes are written in Markdown, of which they use only code and emphasis.
function withMarkup(text) {
  return text.split(/(`[^`]+`|\*[^*`]+\*)/).map((piece, n) => {
    return n % 2 ? element(piece[0] === "`" ? "code" : "em", "", piece.slice(1, -1)) : piece;
  });
}

function answerElement(label, answer) {
  const value = answer.includes("\n") ? preformatted(answer) : element("code", "", answer);
  return element("div", "", element("dt", "", label), element("dd", "", value));
}

function smallInput({ part, input, yours, right }, onTry) {
  const size = new Blob([input]).size.toLocaleString("en");
  return element(
    "div",
    "case",
    paragraph(`It fails part ${part} of this input (${size} bytes):`),
    preformatted(input, "given"),
    element("dl", "", answerElement("Your answer", yours ?? "an error"), right && answerElement("Right answer", right)),
    element("p", "buttons", copyOnClick(button("Copy"), () => input), button("Try it", () => onTry(input))),
  );
}

export function findingElement(finding, { onTry, onLine }) {
  const { agrees, verdict, errors, input, mistake, advice, working, cases } = finding;
  const toCases = Object.assign(element("a", "", "the small inputs above"), { href: "#if-your-answer-is-wrong" });
  const lead = input && "It behaves like a known mistake. ";
  return element(
    "div",
    `finding ${agrees ? "agrees" : "differs"}`,
    ...verdict.map(paragraph),
    errors && errorsElement(errors, onLine),
    input && smallInput(finding, onTry),
    mistake &&
      element("p", "mistake", lead, element("strong", "", ...withMarkup(`${mistake.name}. `)), ...withMarkup(mistake.why)),
    ...advice.map((text) => element("p", "", ...withMarkup(text))),
    cases && element("p", "", "Try your program on ", toCases, ", or compare its values with our working."),
    working.length && element("div", "", element("p", "", element("strong", "", "Our working on it")), stepsElement(working)),
  );
}
