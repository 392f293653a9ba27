export { api, idempotencyKey, type Schemas, token, unwrap } from "./client";
export { paging, queries, usePaged, useSite } from "./queries";
export { fieldError, isPassing, Refusal } from "./refusal";
