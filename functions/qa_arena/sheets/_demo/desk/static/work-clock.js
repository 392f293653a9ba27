// The card for clocking in, which lives in shadow DOM.

import { post } from "./api.js";
import { h } from "./widgets.js";

class WorkClock extends HTMLElement {
  constructor() {
    super();
    const state = h("p", {}, "기록 없음");
    const clockIn = h("button", { type: "button" }, "출근하기");
    clockIn.onclick = async () => {
      clockIn.disabled = true;
      state.textContent = (await post("/clock-in")).state;
    };
    this.attachShadow({ mode: "open" }).append(
      h("link", { rel: "stylesheet", href: "/static/desk.css" }),
      h("section", { class: "card" }, h("h2", {}, "오늘의 근태"), state, clockIn),
    );
  }
}

customElements.define("work-clock", WorkClock);
