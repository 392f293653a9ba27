import { X } from "lucide-react";
import { useRef } from "react";
import { Button, Checkbox, Field, Meter } from "../../ui";
import { percent } from "../../ui/figures";
import { flawOf, MOST_MEGABYTES } from "./firmware";
import { useText } from "./messages";

type Props = {
  image: File | undefined;
  onChoose: (image: File | undefined) => void;
  /** Undefined unless it is going up. */
  sentShare: number | undefined;
};

export function FirmwareFields({ image, onChoose, sentShare }: Props) {
  const [t, input] = [useText(), useRef<HTMLInputElement>(null)];
  const [flaw, isSending] = [image && flawOf(image), sentShare !== undefined];

  function clear() {
    input.current!.value = "";
    input.current!.focus();
    onChoose(undefined);
  }

  return (
    <div className="stack tight">
      <Field
        ref={input}
        type="file"
        label={t("optional", { name: t("firmware") })}
        hint={t("firmwareHint", { most: MOST_MEGABYTES })}
        error={flaw && t(flaw, { most: MOST_MEGABYTES })}
        disabled={isSending}
        onChange={({ target }) => onChoose(target.files?.[0])}
      />
      {image && (
        <div className="heading">
          <Checkbox name="over_the_air" label={t("sendOverTheAir")} disabled={isSending} />
          <Button small variant="ghost" disabled={isSending} onClick={clear}>
            <X />
            {t("noImage")}
          </Button>
        </div>
      )}
      {image && sentShare !== undefined && (
        <>
          <Meter label={t("uploading")} value={100 * sentShare} max={100} tone="info" />
          <p className="hint">
            {t("uploading")} {percent(Math.floor(100 * sentShare))}
          </p>
        </>
      )}
    </div>
  );
}
