/**
 * The share of the lines of `src` that tests run: Vitest's, and the Chromium tests in `tests/e2e`.
 * Vitest says which lines hold a statement, in every file. Chromium's counts are of the built
 * pages, and reach those statements through source maps. Arguments go to pytest.
 */
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { generatedPositionFor, LEAST_UPPER_BOUND, TraceMap } from "@jridgewell/trace-mapping";
import { build, type Rolldown } from "vite";

const LEAST_PERCENT = 70;
const ROOT = resolve("..");
const PAGES = join(ROOT, "functions/qa_arena/entrypoints/pages");
const REPORTS = join(ROOT, "build/reports/web-coverage");
const COUNTS = join(REPORTS, "chromium");

type Place = { line: number; column: number };
type FileReport = { statementMap: Record<string, { start: Place }>; s: Record<string, number> };
type Range = { startOffset: number; endOffset: number; count: number };
type Script = { url: string; functions: { ranges: Range[] }[] };
type Tally = { lines: number; vitest: number; both: number };

const read = <Content>(file: string) => JSON.parse(readFileSync(file, "utf8")) as Content;

/** A built script, and which of its characters have run. */
class Chunk {
  readonly sources: string[];
  private readonly map: TraceMap;
  private readonly lineStarts: number[];
  private readonly hasRun: Uint8Array;

  constructor({ code, map, fileName }: Rolldown.OutputChunk) {
    this.map = new TraceMap(String(map));
    this.sources = this.map.sources.map((one) => resolve(PAGES, dirname(fileName), one ?? ""));
    this.lineStarts = [0, ...[...code.matchAll(/\n/g)].map(({ index }) => index + 1)];
    this.hasRun = new Uint8Array(code.length);
  }

  /** V8 lists a range after those that hold it, so the innermost count stands. */
  add({ functions }: Script) {
    const ran = new Uint8Array(this.hasRun.length);
    for (const { count, startOffset, endOffset } of functions.flatMap(({ ranges }) => ranges)) {
      ran.fill(count ? 1 : 0, startOffset, endOffset);
    }
    ran.forEach((has, at) => (this.hasRun[at]! |= has));
  }

  ran(file: string, place: Place) {
    const source = this.map.sources[this.sources.indexOf(file)]!;
    const built = generatedPositionFor(this.map, { source, ...place, bias: LEAST_UPPER_BOUND });
    return built.line !== null && !!this.hasRun[this.lineStarts[built.line - 1]! + built.column];
  }
}

/** The same scripts as the served ones, which have no source maps. */
async function builtChunks() {
  const options = { write: false, sourcemap: "hidden" } as const;
  process.env.NODE_ENV = "production";
  const { output } = (await build({
    logLevel: "error",
    build: options,
  })) as Rolldown.RolldownOutput;
  const chunks = new Map<string, Chunk>();
  for (const one of output) {
    if (one.type !== "chunk" || !one.map) continue;
    if (!existsSync(join(PAGES, one.fileName))) throw new Error("Run `make web` first.");
    chunks.set(basename(one.fileName), new Chunk(one));
  }
  return chunks;
}

function runVitest() {
  const coverage = [
    "enabled",
    "include=src/**/*.{ts,tsx}",
    "exclude=**/*.{d,test}.{ts,tsx}",
    "reporter=json",
    `reportsDirectory=${join(REPORTS, "vitest")}`,
  ].map((one) => `--coverage.${one}`);
  const env = { ...process.env, NODE_ENV: "test" };
  const flags = ["--reporter=dot", "--testTimeout=60000", ...coverage];
  execFileSync("node_modules/.bin/vitest", ["run", ...flags], { env, stdio: "inherit" });
  return read<Record<string, FileReport>>(join(REPORTS, "vitest/coverage-final.json"));
}

function runChromium(): Script[] {
  rmSync(COUNTS, { recursive: true, force: true });
  mkdirSync(COUNTS, { recursive: true });
  const flags = ["-q", "tests/e2e", ...process.argv.slice(2)];
  const { status } = spawnSync(join(ROOT, ".venv/bin/pytest"), flags, {
    cwd: ROOT,
    env: { ...process.env, WEB_COVERAGE: COUNTS },
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
  return readdirSync(COUNTS).flatMap((name) => read<Script[]>(join(COUNTS, name)));
}

function tallyOf(file: string, { statementMap, s }: FileReport, chunk?: Chunk): Tally {
  const statements = Object.entries(statementMap).map(([id, { start }]) => ({ id, start }));
  const linesOf = (some: typeof statements) => new Set(some.map(({ start }) => start.line)).size;
  return {
    lines: linesOf(statements),
    vitest: linesOf(statements.filter(({ id }) => s[id])),
    both: linesOf(statements.filter(({ id, start }) => s[id] || chunk?.ran(file, start))),
  };
}

const chunks = await builtChunks();
const files = runVitest();
for (const script of runChromium()) chunks.get(basename(script.url))?.add(script);

const folders = new Map<string, Tally>();
const all: Tally = { lines: 0, vitest: 0, both: 0 };
for (const [file, report] of Object.entries(files)) {
  const chunk = [...chunks.values()].find(({ sources }) => sources.includes(file));
  const [tally, name] = [tallyOf(file, report, chunk), relative("src", file).split("/")[0]!];
  if (!folders.has(name)) folders.set(name, { lines: 0, vitest: 0, both: 0 });
  for (const sum of [folders.get(name)!, all]) {
    for (const key of ["lines", "vitest", "both"] as const) sum[key] += tally[key];
  }
}

const percent = (part: number, whole: number) => Math.floor((1000 * part) / (whole || 1)) / 10;
const rows = [...folders.set("all", all)].map(([name, { lines, vitest, both }]) => [
  name,
  { lines, "Vitest %": percent(vitest, lines), "with Chromium %": percent(both, lines) },
]);
console.table(Object.fromEntries(rows));
if (percent(all.both, all.lines) < LEAST_PERCENT) {
  console.error(`Under ${LEAST_PERCENT}% of the lines are run.`);
  process.exitCode = 1;
}
