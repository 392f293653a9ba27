import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { bytesOf } from "../../browser/bytes";
import { packed } from "./packing";

test("a report is gzipped byte for byte, whatever its encoding", async () => {
  const report = Buffer.from("\ufeff<testsuite name='결제'/>", "utf16le");
  const bytes = await bytesOf(await packed(new File([report], "report.xml")));
  expect(gunzipSync(bytes)).toEqual(report);
});

test("what is gzipped already is not gzipped again", async () => {
  const bytes = await bytesOf(await packed(new File([gzipSync("<testsuite/>")], "a.xml.gz")));
  expect(gunzipSync(bytes).toString()).toBe("<testsuite/>");
});
