// The parts that pages are made of.

import { Refusal } from "./api.js";

const TOAST_MS = 1100;
let fields = 0;

/** An element. A property named like `onclick` is a handler; the others are attributes. */
export function h(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("on")) element[name] = value;
    else if (value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat().filter((child) => child !== false));
  return element;
}

export const button = (label, onclick) =>
  h("button", { type: "button", class: "quiet", onclick }, label);

export const heading = (text) => h("h1", {}, text);

export function field(label, control) {
  control.id = `field-${++fields}`;
  return h("div", { class: "field" }, h("label", { for: control.id }, label), control);
}

export const choice = (label, properties) => h("label", {}, h("input", properties), label);

/** A drop-down list. An option is its label, or a pair of a label and a value. */
export function select(properties, options) {
  const pairs = options.map((option) => (Array.isArray(option) ? option : [option, option]));
  return h(
    "select",
    properties,
    pairs.map(([label, value]) => h("option", { value }, label)),
  );
}

export const row = (cells) =>
  h(
    "tr",
    {},
    cells.map((cell) => h("td", {}, cell)),
  );

export function table(headers, rows) {
  const head = h(
    "tr",
    {},
    headers.map((header) => h("th", {}, header)),
  );
  return h("table", {}, h("thead", {}, head), h("tbody", {}, rows.map(row)));
}

export const errorMessage = (text) => h("p", { class: "error", role: "alert" }, text);

/** A form that hands its values to `submit`, and shows the server's refusal above itself. */
export function form(submit, ...children) {
  const errors = h("div");
  const element = h("form", { novalidate: true }, errors, ...children);
  element.onsubmit = async (event) => {
    event.preventDefault();
    errors.replaceChildren();
    try {
      await submit(Object.fromEntries(new FormData(element)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      errors.append(errorMessage(error.message));
    }
  };
  return element;
}

export function enableWhenValid(element, submitButton) {
  element.oninput = () => (submitButton.disabled = !element.checkValidity());
  element.oninput();
}

export function toast(text, { transparent = false } = {}) {
  const element = h("p", { class: transparent ? "toast transparent" : "toast" }, text);
  document.getElementById("toasts").append(element);
  setTimeout(() => element.remove(), TOAST_MS);
}

export function modal(title, ...children) {
  const dialog = h("dialog", { "aria-label": title }, h("h2", {}, title), ...children);
  dialog.append(button("닫기", () => dialog.close()));
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
