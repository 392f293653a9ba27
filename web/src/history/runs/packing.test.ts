import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { toBase64 } from "../../browser/bytes";
import { asRequest, packed } from "./packing";

const noise = (length: number) => Uint8Array.from({ length }, (_, at) => (at * 131) % 251);

test("a report is gzipped byte for byte, whatever its encoding", async () => {
  const report = Buffer.from("\ufeff<testsuite name='결제'/>", "utf16le");
  const { bytes } = await packed(new File([report], "report.xml"));
  expect(gunzipSync(bytes)).toEqual(report);
});

test("what is gzipped already is not gzipped again", async () => {
  const { bytes } = await packed(new File([gzipSync("<testsuite/>")], "report.xml.gz"));
  expect(gunzipSync(bytes).toString()).toBe("<testsuite/>");
});

test("Base64 holds across slices", () => {
  expect(toBase64(noise(100_001))).toBe(Buffer.from(noise(100_001)).toString("base64"));
});

test("files that together overfill a request go in pieces, and keep their order", async () => {
  const pieces: Buffer[] = [];
  const keep = async (piece: string) => String(pieces.push(Buffer.from(piece, "base64")) - 1);
  const files = [2500, 500, 600].map((size) => ({ name: `${size}.xml`, bytes: noise(size) }));

  expect(await asRequest(files, keep, 1000)).toEqual([
    { name: "2500.xml", pieces: ["1", "2", "3"] },
    { name: "500.xml", base64: toBase64(noise(500)) },
    { name: "600.xml", pieces: ["0"] },
  ]);
  expect(Buffer.concat(pieces.slice(1))).toEqual(Buffer.from(noise(2500)));
});
