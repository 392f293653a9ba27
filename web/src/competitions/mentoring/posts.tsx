import { useMutation } from "@tanstack/react-query";
import { type ReactNode, type SyntheticEvent, useEffect, useRef, useState } from "react";
import { useUnsaved } from "../../browser/unsaved";
import { useMe } from "../../session";
import { Badge, Button, ErrorAlert, TextArea, Time } from "../../ui";
import { useWords } from "../words";
import { useText } from "./messages";
import type { Post } from "./threads";

/** Who wrote it, when, and what. */
export function Said({ post, children }: { post: Post; children?: ReactNode }) {
  const [w, me] = [useWords(), useMe()];
  return (
    <div className="mentoring-post" data-own={post.author === me?.username || undefined}>
      <p className="row">
        <strong>{post.author ?? w("erased")}</strong>
        <Badge tone={post.part === "team" ? "neutral" : "info"}>{w(post.part)}</Badge>
        <span className="hint">
          <Time value={post.at} />
        </span>
      </p>
      {post.text && <p className="as-typed">{post.text}</p>}
      {children}
    </div>
  );
}

type Props = {
  label: string;
  send: (text: string) => Promise<unknown>;
  /** For one that is opened on demand: it takes the focus, and closes once it has sent. */
  onClose?: () => void;
};

export function Composer({ label, send, onClose }: Props) {
  const t = useText();
  const [text, setText] = useState("");
  useUnsaved(text.trim() !== "");
  const input = useRef<HTMLTextAreaElement>(null);
  const isOnDemand = onClose !== undefined;
  useEffect(() => {
    if (isOnDemand) input.current?.focus();
  }, [isOnDemand]);
  const sending = useMutation({
    mutationFn: send,
    onSuccess(_, sent) {
      // Whatever was typed while it travelled stays.
      setText((now) => (now.startsWith(sent) ? now.slice(sent.length) : now));
      onClose?.();
    },
  });

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (text.trim() && !sending.isPending) sending.mutate(text);
  }

  return (
    <form className="mentoring-composer" onSubmit={submit}>
      <TextArea
        ref={input}
        label={label}
        hideLabel
        placeholder={label}
        required
        rows={2}
        maxLength={4000}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={(event) => {
          if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) submit(event);
        }}
      />
      <ErrorAlert error={sending.error} />
      <div className="row end">
        {onClose && (
          <Button small onClick={onClose}>
            {t("cancel")}
          </Button>
        )}
        <Button type="submit" variant="primary" small={isOnDemand} busy={sending.isPending}>
          {t("send")}
        </Button>
      </div>
    </form>
  );
}
