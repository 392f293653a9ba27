const REQUEST =
  /-----BEGIN (NEW )?CERTIFICATE REQUEST-----[\sA-Za-z0-9+/=]+-----END (NEW )?CERTIFICATE REQUEST-----/;

/** The request alone, so that a key given by mistake never leaves the browser. */
export function requestIn(text: string): string | undefined {
  return REQUEST.exec(text.replaceAll("\0", ""))?.[0]; // UTF-16 has zeros between letters
}
