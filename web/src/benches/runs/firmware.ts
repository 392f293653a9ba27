export const MOST_MEGABYTES = 16;

export function flawOf({ size }: { size: number }): "imageEmpty" | "imageTooLarge" | undefined {
  if (size === 0) return "imageEmpty";
  return size > MOST_MEGABYTES * 1024 * 1024 ? "imageTooLarge" : undefined;
}
