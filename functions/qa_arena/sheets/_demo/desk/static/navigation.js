// Moving between pages without loading the document again.

import { h } from "./widgets.js";

export const refresh = () => dispatchEvent(new PopStateEvent("popstate"));

export function go(path) {
  history.pushState(null, "", path);
  refresh();
}

export function link(label, href) {
  const onclick = (event) => {
    event.preventDefault();
    go(href);
  };
  return h("a", { href, onclick }, label);
}
