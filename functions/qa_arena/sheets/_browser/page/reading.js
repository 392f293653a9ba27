// One walk over the page gives its boxes, its lines of text and its controls.
/* global EVERYWHERE, childrenOf, viewOf, isSeenIn, isLegible, isUnder */
/* global kindOf, toneOf, isSpinner, regionNameOf, roleOf, describe */
/* exported read */

const MOST_BOXES = 50000;

// `elements` has the element of each box. Without `withControls` it is quicker.
function read(withControls, onShadowRoot) {
  const page = { boxes: [], lines: [], controls: [], hasSpinner: false, isCut: false };
  const [elements, frames, covers, backdrops, spots] = [[], [], [], [], new Map()];
  const range = document.createRange();
  let line = null;

  function addText(text, element, style, within, area) {
    if (!line) {
      line = { text: "", styled: "", box: within.block, tone: "", isLabel: true };
      page.lines.push(line);
      spots.set(line, [element, area]);
    }
    const restyle = { uppercase: "toUpperCase", lowercase: "toLowerCase" }[style.textTransform];
    line.text += text;
    line.styled += restyle ? text[restyle]() : text;
    line.isStruck ||= within.isStruck;
    line.tone ||= within.tone;
    line.isLabel &&= within.isLabel;
  }

  function visitText(node, element, style, view, within) {
    if (!node.data.trim()) {
      if (line) [line.text, line.styled] = [`${line.text} `, `${line.styled} `];
      return;
    }
    range.selectNodeContents(node);
    const area = range.getBoundingClientRect();
    if (isLegible(style, view) && isSeenIn(view.clip, area)) {
      addText(node.data, element, style, within, area);
    }
  }

  function visitGenerated(element, which, view, within) {
    const style = getComputedStyle(element, which);
    const words = /^"(.*\p{L}.*\p{L}.*)"$/u.exec(style.content)?.[1];
    const own = words && viewOf(element, style, view);
    if (own && isLegible(style, own) && isSeenIn(own.clip, element.getBoundingClientRect())) {
      addText(words, element, style, within, element.getBoundingClientRect());
    }
  }

  function addBox(element, parent) {
    const shape = `${element.localName}.${element.classList[0] ?? ""}`;
    const span = element.colSpan ?? 1;
    page.boxes.push({ parent, kind: kindOf(element), name: regionNameOf(element), shape, span });
    return elements.push(element) - 1;
  }

  function addControl(element, role, box, handle = element) {
    if (!withControls) return;
    const control = { ...describe(element, role), box, line: page.lines.length };
    page.controls.push(control);
    elements[box] = handle;
    spots.set(control, [handle, handle.getBoundingClientRect()]);
  }

  // A styled checkbox or file field is a hidden input with a label to click.
  function visitUnseen(element, within) {
    if (element.localName !== "input" || !/checkbox|radio|file/.test(element.type)) return;
    const label = [...element.labels].find((one) => one.checkVisibility());
    if (label) addControl(element, roleOf(element), addBox(element, within.box), label);
  }

  function visit(element, outerView, outer) {
    if ((page.isCut ||= page.boxes.length >= MOST_BOXES)) return;
    const style = getComputedStyle(element);
    const view = viewOf(element, style, outerView);
    if (!view) return visitUnseen(element, outer);
    const area = element.getBoundingClientRect();
    const isSeen = style.visibility === "visible" && isSeenIn(view.place, area);
    const role = roleOf(element, style, outer.cursor);
    const isBlock = !/^(inline|contents)$/.test(style.display) || element.localName === "br";
    const box = addBox(element, outer.box);
    // Links side by side are each a line, and one within a sentence is part of it.
    const breaks = isBlock || Boolean(role && role !== "image" && (line?.isLabel ?? true));
    const within = {
      box,
      block: breaks || page.boxes[box].kind ? box : outer.block,
      cursor: style.cursor,
      isStruck: outer.isStruck || style.textDecorationLine.includes("line-through"),
      tone: toneOf(element) || outer.tone,
      isLabel: outer.isLabel || /^(button|link|tab)$/.test(role),
    };
    if (breaks) line = null;
    if (role && isSeen) addControl(element, role, box);
    else if (role) visitUnseen(element, outer);
    if (isSeen) {
      page.hasSpinner ||= isSpinner(element);
      if (element.contentWindow) frames.push(element);
      if (view.isOpaqueCover) covers.push({ cover: element, area });
      const isLarge = area.width * area.height > (innerWidth * innerHeight) / 2;
      // What is pinned to the top cannot be scrolled off a control that is as high up as it gets.
      const isInTheWay = isLarge || (view.isOpaqueCover && scrollY === 0 && area.top <= 0);
      if (style.position === "fixed" && isInTheWay) backdrops.push({ cover: element, area });
      if (element.localName === "input" && role === "button") {
        addText(element.value, element, style, within, area);
      }
    }
    // What a field holds was typed or chosen. It is a value, and not something that the page says.
    if (role !== "field" && element.localName !== "select") {
      if (element.shadowRoot) onShadowRoot(element.shadowRoot);
      visitGenerated(element, "::before", view, within);
      for (const child of childrenOf(element, style)) {
        if (child.nodeType === Node.TEXT_NODE) visitText(child, element, style, view, within);
        else if (child.nodeType === Node.ELEMENT_NODE) visit(child, view, within);
      }
      visitGenerated(element, "::after", view, within);
    }
    if (isBlock) line = null;
  }

  const clip = { ...EVERYWHERE, left: -scrollX, top: -scrollY };
  if (document.dir === "rtl") clip.left = -Infinity;
  const top = { opacity: 1, clip, looseClip: clip, background: "rgb(255, 255, 255)" };
  if (document.documentElement) {
    visit(document.documentElement, top, { box: -1, block: 0, tone: "", isLabel: false });
  }
  const modal = document.querySelector(":modal");
  for (const one of page.lines) one.isCovered = one.isStruck || isUnder(covers, ...spots.get(one));
  for (const one of page.controls) {
    const [element, area] = spots.get(one);
    const isOutside = modal && !modal.contains(element) && element.getRootNode() === document;
    if (isOutside || isUnder(backdrops, element, area)) one.states.push("blocked");
  }
  return { page, elements, frames };
}
