import { describe, expect, it } from "vitest";
import { fromBase64 } from "../browser/bytes";
import { faultIn, inPieces, sizeOf } from "./files";

describe("a file in pieces", () => {
  it.each([
    [4, 0],
    [5, 1],
    [8, 1],
    [10, 2],
  ])("of %i bytes arrives whole, after %i pieces of four", async (size, count) => {
    const bytes = Uint8Array.from({ length: size }, (_, at) => 250 + at);
    const [pieces, shares]: [string[], number[]] = [[], []];
    const sendPiece = async (piece: string) => String(pieces.push(piece));

    const sent = await inPieces(new File([bytes], "a.pdf"), sendPiece, (n) => shares.push(n), 4);

    expect([...pieces, sent.base64!].flatMap((part) => [...fromBase64(part)])).toEqual([...bytes]);
    expect(sent.pieces).toEqual(["1", "2"].slice(0, count));
    expect(shares).toEqual([4 / size, 8 / size].slice(0, count));
  });
});

it("finds a file's fault before it is sent", () => {
  const limits = { max_file_size_mb: 1, suffixes: [".pdf", ".png"] };
  expect(faultIn({ name: "PLAN.PDF", size: 2 ** 20 }, limits)).toBeUndefined();
  expect(faultIn({ name: "plan.pdf", size: 2 ** 20 + 1 }, limits)).toBe("tooLarge");
  expect(faultIn({ name: "plan.pdf.exe", size: 1 }, limits)).toBe("wrongType");
  expect(faultIn({ name: "plan.pdf", size: 0 }, limits)).toBe("empty");
  expect(faultIn({ name: "anything", size: 1 }, { max_file_size_mb: 1 })).toBeUndefined();
});

it("gives a size in its nearest unit", () => {
  expect([9, 2048, 2.5 * 2 ** 20].map(sizeOf)).toEqual(["9 B", "2 KB", "2.5 MB"]);
});
