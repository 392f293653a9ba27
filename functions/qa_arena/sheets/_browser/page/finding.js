// The selector engine `box=N`, for an element of the last look. It runs in Playwright's own world,
// which shares nothing with the page's but events. In the page's, Playwright would load twice.
/* exported engine */

const engine = {
  queryAll(root, box) {
    const found = [];
    const take = (event) => found.push(event.composedPath()[0]);
    addEventListener("qa-arena-here", take, true);
    dispatchEvent(new CustomEvent("qa-arena-where", { detail: Number(box) }));
    removeEventListener("qa-arena-here", take, true);
    return found;
  },
  query(root, box) {
    return this.queryAll(root, box)[0] ?? null;
  },
};
