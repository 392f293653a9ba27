// What a person could see of an element or a piece of text.
/* exported EVERYWHERE, closedRoots, childrenOf, viewOf, isSeenIn, isLegible, isUnder */

const EVERYWHERE = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
const FAINTEST = 0.05;
const closedRoots = new WeakMap();

function childrenOf(element, style) {
  if (style.contentVisibility === "hidden") return [];
  const root = element.shadowRoot ?? closedRoots.get(element);
  if (root) return root.childNodes;
  if (element.localName === "slot" && element.assignedNodes().length)
    return element.assignedNodes();
  if (element.localName === "details" && !element.open) {
    return [...element.children].filter((child) => child.localName === "summary");
  }
  return element.childNodes;
}

function overlap(a, b) {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

function isSeenIn(clip, box) {
  const { left, top, right, bottom } = overlap(clip, box);
  return right - left > 1 && bottom - top > 1;
}

function alphaOf(color) {
  const alpha = /^rgba\(.*,\s*([\d.]+)\)$|\/\s*([\d.]+)\)$/.exec(color);
  return alpha ? Number(alpha[1] ?? alpha[2]) : 1;
}

// The view that an element gives its content, from the one that it has. Null if it shows nothing.
function viewOf(element, style, outer) {
  const filtered = /opacity\(([\d.]+)\)/.exec(style.filter)?.[1] ?? 1;
  const opacity = outer.opacity * Number(style.opacity) * Number(filtered);
  const isCutAway =
    /^rect\((\dpx,? ?){4}\)$/.test(style.clip) ||
    /^(inset\((50|100)%|circle\(0(px|%))/.test(style.clipPath);
  if (style.display === "none" || opacity < FAINTEST || isCutAway) return null;
  const window = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const place = { fixed: window, absolute: outer.looseClip }[style.position] ?? outer.clip;
  let clip = place;
  const isPage = element === document.body || element === document.documentElement;
  if (style.overflow !== "visible" && !isPage && !/^(inline|contents)$/.test(style.display)) {
    const box = element.getBoundingClientRect();
    const scrolls = /auto|scroll/.test(style.overflow) && isSeenIn(place, box);
    clip = scrolls ? EVERYWHERE : overlap(place, box);
  }
  const isFilled = alphaOf(style.backgroundColor) === 1;
  const plain = isFilled ? style.backgroundColor : outer.background;
  const floats = style.position === "absolute" || style.position === "fixed";
  return {
    opacity,
    place,
    clip,
    looseClip: style.position === "static" ? outer.looseClip : clip,
    // Unknown over a picture, and for what floats over who knows what.
    background: style.backgroundImage !== "none" || (floats && !isFilled) ? "" : plain,
    isOpaqueCover: floats && isFilled && opacity === 1,
  };
}

function isLegible(style, view) {
  const isPainted = alphaOf(style.color) >= FAINTEST || style.backgroundClip === "text";
  return style.visibility === "visible" && isPainted && style.color !== view.background;
}

// Whether one of the covers lies over the middle of the box.
function isUnder(covers, element, box) {
  const [x, y] = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
  return covers.some(({ cover, area }) => {
    if (x < area.left || x > area.right || y < area.top || y > area.bottom) return false;
    const pile = element.getRootNode().elementsFromPoint(x, y);
    const depth = pile.indexOf(cover);
    return depth >= 0 && !cover.contains(element) && !pile.slice(0, depth).includes(element);
  });
}
