import { expect, test } from "vitest";
import { fromBase64, toBase64 } from "../browser/bytes";
import { sentAhead } from "./files";

const noise = (length: number) => Uint8Array.from({ length }, (_, at) => (at * 131) % 251);

test("Base64 holds across slices", () => {
  expect(toBase64(noise(100_001))).toBe(Buffer.from(noise(100_001)).toString("base64"));
});

test.each([
  [[0], [0], []],
  [[1000], [0], []],
  [[1001], [1], [1000 / 1001]],
  [[2000], [1], [0.5]],
  [
    [2500, 500, 300, 700],
    [2, 1, 0, 1],
    [0.25, 0.5, 0.625, 0.8],
  ],
])("files of %j bytes arrive whole, after %j pieces", async (sizes, counts, shares) => {
  const [pieces, heard]: [string[], number[]] = [[], []];
  const keep = async ({ base64 }: { base64: string }) => ({ id: String(pieces.push(base64) - 1) });
  const files = sizes.map((size) => new File([noise(size)], `${size}.xml`));

  const sent = await sentAhead(files, keep, (share) => heard.push(share), 1000);

  const parts = sent.map((file) => [...file.pieces!.map((id) => pieces[+id]!), file.base64!]);
  const wholes = parts.map((own) => own.flatMap((part) => [...fromBase64(part)]));
  expect(wholes).toEqual(sizes.map((size) => [...noise(size)]));
  expect(sent.map((file) => file.pieces!.length)).toEqual(counts);
  expect(heard).toEqual(shares);
});
