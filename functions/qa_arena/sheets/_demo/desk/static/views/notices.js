import { get, hasBug, post, withSpinner } from "../api.js";
import { link, refresh } from "../navigation.js";
import { field, form, h, heading } from "../widgets.js";

async function list(q) {
  const found = (await get("/notices", { q })).notices;
  if (q && hasBug("endless_search")) await withSpinner(new Promise(() => {}));
  if (found.length === 0) return h("p", {}, "검색 결과가 없습니다");
  return h(
    "ul",
    {},
    found.map(({ id, title }) => h("li", {}, link(title, `/notices/${id}`))),
  );
}

export async function notices() {
  const results = h("div", {}, await list(""));
  const search = async ({ q }) => {
    results.replaceChildren();
    results.replaceChildren(await list(q));
  };
  const query = field("검색어", h("input", { name: "q", type: "search" }));
  return [heading("공지사항"), form(search, query, h("button", {}, "검색")), results];
}

export async function notice(number) {
  const { title, body, comments } = (await get(`/notices/${number}`)).notice;
  const comment = async (values) => {
    const { posted } = await post(`/notices/${number}/comments`, values);
    if (posted) refresh();
  };
  return [
    heading(title),
    h("p", {}, body),
    h("h2", {}, `댓글 ${comments.length}개`),
    h(
      "ul",
      {},
      comments.map((text) => h("li", {}, text)),
    ),
    form(comment, field("댓글", h("textarea", { name: "comment" })), h("button", {}, "댓글 등록")),
  ];
}
