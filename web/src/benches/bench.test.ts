import { expect, test } from "vitest";
import { abilitiesOf } from "./bench";
import { requestIn } from "./csr";

const REQUEST =
  "-----BEGIN CERTIFICATE REQUEST-----\r\nTUlJ+/==\r\n-----END CERTIFICATE REQUEST-----";
const KEY = "-----BEGIN PRIVATE KEY-----\nTUlJ\n-----END PRIVATE KEY-----";

test("of what is pasted, only the certificate request is taken", () => {
  expect(requestIn(`${KEY}\n${REQUEST}\n${KEY}`)).toBe(REQUEST);
  expect(requestIn([...REQUEST].join("\0"))).toBe(REQUEST);
  expect(requestIn(KEY)).toBeUndefined();
});

test("a control needs the owner's leave, and a port or an address", () => {
  expect(abilitiesOf({ allow: ["console", "http", "reset"], tags: ["serial"] })).toEqual({
    send: true,
    request: false,
    reset: true,
    take: true,
  });
  expect(abilitiesOf({ allow: ["http"], tags: ["serial", "http"] })).toEqual({
    send: false,
    request: true,
    reset: false,
    take: true,
  });
  expect(abilitiesOf({ allow: ["reset", "flash"], tags: ["serial", "http"] }).take).toBe(false);
});
