import { useMutation } from "@tanstack/react-query";
import { reload } from "../competition";

/** A change that needs no dialog. A refusal often means that the page is behind, so both reload. */
export function useChange<Answer, Given = void>(send: (given: Given) => Promise<Answer>) {
  return useMutation({ mutationFn: send, onSettled: reload });
}
