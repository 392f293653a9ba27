import { type FormEvent, type KeyboardEvent, useEffect, useRef, useState } from "react";
import { Button, Field } from "../../ui";
import { useText } from "./messages";
import { afterSending, NO_RECALL, stepped } from "./recall";

export function CommandLine({ isBusy, send }: { isBusy: boolean; send: (text: string) => void }) {
  const t = useText();
  const [recall, setRecall] = useState(NO_RECALL);
  const input = useRef<HTMLInputElement>(null);

  // It appears when the device is granted, and typing is what that was asked for.
  useEffect(() => input.current?.focus(), []);

  function submit(event: FormEvent) {
    event.preventDefault();
    send(recall.text);
    setRecall(afterSending(recall));
  }

  function onKeyDown(event: KeyboardEvent) {
    // While Korean is being composed, the arrows are the input method's.
    if (event.nativeEvent.isComposing || !["ArrowUp", "ArrowDown"].includes(event.key)) return;
    event.preventDefault();
    setRecall(stepped(recall, event.key === "ArrowUp" ? 1 : -1));
  }

  return (
    <form className="command-line" onSubmit={submit}>
      <Field
        ref={input}
        className="mono"
        label={t("command")}
        hideLabel
        placeholder={t("commandHint")}
        value={recall.text}
        onChange={({ target }) => setRecall({ ...recall, text: target.value })}
        onKeyDown={onKeyDown}
        maxLength={4000}
        enterKeyHint="send"
        autoComplete="off"
        autoCapitalize="none"
        autoCorrect="off"
        spellCheck={false}
      />
      <Button type="submit" variant="primary" busy={isBusy}>
        {t("send")}
      </Button>
    </form>
  );
}
