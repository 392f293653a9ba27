import { Graph, layout, type Point } from "@dagrejs/dagre";
import { detoursOf, FATES, fatesOf, type Transition, type Walk } from "./walk";

// Past these, laying out holds the page up for seconds, and nobody could follow the result.
const MOST_STEPS = 120;
const MOST_TRANSITIONS = 200;
const MOST_LETTERS = 28;

// Of the fixed-width font, as walks.css sets it.
const LETTER_WIDTH = 7.3;
export const LINE_HEIGHT = 16;

export type Box = Point & { width: number; height: number };

export const shortened = (text: string, letters = [...text]) =>
  letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS - 1).join("")}…` : text;

/** Korean letters are about twice as wide. */
function widthOf(text: string) {
  const letters = [...shortened(text)];
  return LETTER_WIDTH * (letters.length + letters.filter((letter) => letter >= "\u1100").length);
}

/** The transitions between two steps share an arrow, with a line of its label each. */
function arrowsOf(transitions: Transition[]) {
  const arrows = new Map<string, Transition[]>();
  for (const one of transitions) {
    const key = JSON.stringify([one.source, one.target]);
    arrows.set(key, [...(arrows.get(key) ?? []), one]);
  }
  return [...arrows.values()];
}

/** Where each step and arrow goes, or nothing if it cannot be drawn. */
export function drawingOf(walk: Walk) {
  if (walk.steps.length > MOST_STEPS || walk.edges.length > MOST_TRANSITIONS) return undefined;
  // The entry is first, so that it comes out on top. Dagre gets numbers, since it keeps names as
  // the keys of plain objects.
  const names = [...new Set([walk.entry, ...walk.steps])];
  const idOf = (name: string) => `step ${names.indexOf(name)}`;
  const arrows = arrowsOf([...fatesOf(walk), ...detoursOf(walk)]);
  const graph = new Graph().setGraph({ nodesep: 24, ranksep: 36, marginx: 12, marginy: 12 });
  for (const name of names) graph.setNode(idOf(name), { width: widthOf(name) + 24, height: 32 });
  for (const lines of arrows)
    graph.setEdge(idOf(lines[0]!.source), idOf(lines[0]!.target), {
      width: Math.max(...lines.map(({ event }) => widthOf(event))) + 8,
      height: LINE_HEIGHT * lines.length,
      labelpos: "c",
    });
  try {
    layout(graph);
  } catch {
    return undefined; // the lists say it all the same
  }
  const { width, height } = graph.graph() as Box;
  return {
    width,
    height,
    steps: names.map((name) => ({ name, box: graph.node(idOf(name)) as Box })),
    arrows: arrows.map((lines) => {
      const { source, target } = lines[0]!;
      const { points, ...label } = graph.edge(idOf(source), idOf(target)) as Box & {
        points: Point[];
      };
      const fate = FATES.findLast((fate) => lines.some((line) => line.fate === fate))!;
      const route = source === target ? loopOf(graph.node(idOf(source)) as Box, label) : points;
      return { lines, fate, label, curve: curveThrough(route) };
    }),
  };
}

/** From a step's side, behind the label, and back. */
function loopOf(step: Box, label: Box): Point[] {
  const [side, far, { y }] = [step.x + step.width / 2, label.x, step];
  return [
    { x: side, y: y - 8 },
    { x: far, y: y - 20 },
    { x: far, y: y + 20 },
    { x: side, y: y + 8 },
  ];
}

/** An SVG path that rounds each corner. */
function curveThrough(points: Point[]) {
  const at = ({ x, y }: Point) => `${x},${y}`;
  const between = (a: Point, b: Point) => at({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
  const corners = points.slice(1, -1).map((corner, index) => {
    const [before, after] = [points[index]!, points[index + 2]!];
    return `L${between(before, corner)} Q${at(corner)} ${between(corner, after)}`;
  });
  return `M${at(points[0]!)} ${corners.join(" ")} L${at(points.at(-1)!)}`;
}
