// The fields for a puzzle's constants, and their two presets.

export function createConstants(form, onChange) {
  const fields = [...form.querySelectorAll("[data-functions]")];
  const presets = [...form.querySelectorAll("[name=preset]")];
  const holds = (preset) => fields.every((field) => field.value === field.dataset[preset]);

  function set(preset, others = {}) {
    for (const field of fields) field.value = others[field.name] ?? field.dataset[preset];
    for (const radio of presets) radio.checked = radio.value === preset && holds(preset);
  }

  for (const radio of presets) {
    radio.addEventListener("change", () => {
      set(radio.value);
      onChange();
    });
  }
  for (const field of fields) {
    field.addEventListener("input", () => {
      const matching = presets.find((radio) => holds(radio.value));
      for (const radio of presets) radio.checked = radio === matching;
      onChange();
    });
  }

  return {
    set,
    holds,
    typed: () =>
      fields.flatMap((field) => field.dataset.functions.split(" ").map((taker) => [taker, field.name, field.value])),
  };
}
