import { bytesOf } from "../../browser/bytes";

export async function packed(file: File): Promise<File> {
  const [first, second] = await bytesOf(file.slice(0, 2));
  if (first === 0x1f && second === 0x8b) return file;
  const stream = file.stream().pipeThrough(new CompressionStream("gzip"));
  return new File([await new Response(stream).blob()], file.name);
}
