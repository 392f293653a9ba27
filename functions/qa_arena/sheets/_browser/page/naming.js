// Roles, names and states, as HTML and ARIA give them.
/* exported kindOf, toneOf, isSpinner, regionNameOf, roleOf, describe */

const KINDS = {
  table: "table", grid: "table", tr: "row", row: "row",
  td: "cell", cell: "cell", gridcell: "cell", th: "head", columnheader: "head", rowheader: "head",
  ul: "list", ol: "list", list: "list", li: "item", listitem: "item", article: "item",
  dialog: "dialog", alertdialog: "dialog", form: "form",
  fieldset: "group", section: "group", region: "group", group: "group", radiogroup: "group",
  nav: "nav", navigation: "nav", menu: "nav", menubar: "nav", aside: "aside",
  header: "header", banner: "header", footer: "footer", contentinfo: "footer",
  h1: "heading", h2: "heading", h3: "heading", h4: "heading", h5: "heading", h6: "heading",
  heading: "heading", legend: "heading", caption: "heading",
  alert: "message", status: "message",
}; // prettier-ignore
const ROLES = {
  button: "button", submit: "button", reset: "button", image: "button", summary: "button",
  link: "link", tab: "tab", menuitem: "link", treeitem: "link", option: "option",
  checkbox: "checkbox", switch: "checkbox", menuitemcheckbox: "checkbox",
  radio: "radio", menuitemradio: "radio", select: "select", combobox: "select", file: "file",
  textbox: "field", searchbox: "field", spinbutton: "field", textarea: "field",
}; // prettier-ignore

const wordsOf = (element) =>
  `${element.getAttribute("class") ?? ""} ${element.getAttribute("id") ?? ""}`;

function kindOf(element) {
  const kind = KINDS[element.getAttribute("role")] ?? KINDS[element.localName] ?? "";
  if (kind === "dialog" || /(^|\s)modal(\s|$)/.test(wordsOf(element))) return "dialog";
  const isNotice = /toast|snack|flash|alert|messagelist|(^|\s)(notice|message|msg)(\s|$)/i;
  return isNotice.test(wordsOf(element)) && element !== document.body ? "message" : kind;
}

function toneOf(element) {
  const words = wordsOf(element);
  if (/(^|[\s_-])(error|errorlist|errornote|danger|invalid-feedback)(\s|$)/i.test(words)) {
    return "error";
  }
  return /(^|[\s_-])success(\s|$)/i.test(words) ? "success" : "";
}

function isSpinner(element) {
  const isProgress = element.localName === "progress" || element.role === "progressbar";
  return (
    element.ariaBusy === "true" ||
    (isProgress && !element.hasAttribute("value") && element.ariaValueNow === null) ||
    /(^|[\s_-])(spinner|skeleton)|(^|\s)(loader|loading)(\s|$)/i.test(wordsOf(element))
  );
}

function regionNameOf(element) {
  const ids = element.getAttribute("aria-labelledby")?.split(/\s+/) ?? [];
  const labels = ids.map((id) => element.getRootNode().getElementById(id)?.textContent ?? "");
  return labels.join(" ").trim() || (element.ariaLabel ?? "");
}

function roleOf(element, style, outerCursor) {
  const tag = element.localName;
  if (tag === "input") return element.type === "hidden" ? "" : (ROLES[element.type] ?? "field");
  const role = ROLES[element.getAttribute("role")] ?? ROLES[tag];
  if (role || tag === "a") return role ?? "link";
  if (element.isContentEditable) return element.parentElement?.isContentEditable ? "" : "field";
  if (tag === "label") return "";
  if (element.onclick || (style.cursor === "pointer" && outerCursor !== "pointer")) return "other";
  return tag === "img" ? "image" : "";
}

function ownTextOf(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (node.nodeType !== Node.ELEMENT_NODE || node.matches("select, textarea, style, script")) {
    return "";
  }
  const inner = node.localName === "slot" ? node.assignedNodes({ flatten: true }) : node.childNodes;
  return node.getAttribute("alt") ?? [...inner].map(ownTextOf).join("");
}

function valuesOf(element, role) {
  if (element.localName === "select") return [...element.selectedOptions].map((one) => one.label);
  if (role !== "field" && role !== "select") return [];
  return [element.value ?? element.innerText];
}

function describe(element, role) {
  const attribute = (name) => element.getAttribute(name) ?? "";
  const isTyped = role === "field" || role === "select";
  const isButton = element.localName === "input" && role === "button";
  const isSubmit = element.type === "submit" && element.form;
  return {
    role,
    type: element.localName === "input" ? element.type : element.localName,
    names: [
      regionNameOf(element),
      ...[...(element.labels ?? [])].map(ownTextOf),
      isButton ? element.value || element.type : "",
      ...(isTyped ? [] : [element.innerText ?? "", ownTextOf(element)]),
    ],
    hints: ["placeholder", "title", "name", "id"].map(attribute),
    values: valuesOf(element, role),
    options: [...(element.options ?? [])].map((one) => one.label),
    // Controls with the same effect are not two meanings of a label.
    effect: isSubmit
      ? `${element.name}=${element.value} ${element.formAction}`
      : /^https?:[^#]*$/.test(element.href ?? "")
        ? element.href
        : "",
    states: Object.entries({
      disabled: element.matches(":disabled") || element.closest("[aria-disabled=true]"),
      checked: element.checked || element.ariaChecked === "true",
      selected: element.ariaSelected === "true" || (element.ariaCurrent ?? "false") !== "false",
      focused: element.matches(":focus"),
      readonly: element.readOnly || element.ariaReadOnly === "true",
      unchosen: element.localName === "select" && element.value === "",
      masked: element.type === "password",
    })
      .filter(([, isSo]) => isSo)
      .map(([state]) => state),
  };
}
