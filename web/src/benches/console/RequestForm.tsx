import { type FormEvent, useId, useState } from "react";
import type { Schemas } from "../../api";
import { Button, Card, Checkbox, Field, Select, TextArea } from "../../ui";
import { packed, unpacked } from "./bodies";
import { useText } from "./messages";
import { Outcome } from "./Outcome";
import type { useCommand } from "./useCommands";

const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"] as const;
const EXACT = { className: "mono", autoCapitalize: "none", autoCorrect: "off", spellCheck: false };

type Method = (typeof METHODS)[number];
type Props = { request: ReturnType<typeof useCommand>; routes: Record<string, string> };

export function RequestForm({ request, routes }: Props) {
  const [t, listId] = [useText(), useId()];
  const [method, setMethod] = useState<Method>("GET");
  const known = new Set(Object.values(routes).filter((route) => route.startsWith(`${method} `)));

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const [path, body] = [String(form.get("path")), String(form.get("body") ?? "")];
    request.mutate({ do: "request", method, path, authorize: form.has("token"), ...packed(body) });
  }

  return (
    <Card title={t("request")}>
      <form className="stack" onSubmit={submit}>
        <div className="request-line">
          <Select
            label={t("method")}
            value={method}
            onChange={({ target }) => setMethod(target.value as Method)}
          >
            {METHODS.map((one) => (
              <option key={one}>{one}</option>
            ))}
          </Select>
          <Field
            {...EXACT}
            name="path"
            label={t("path")}
            placeholder="/api/status"
            list={listId}
            required
            pattern="/(?!/)[!-~]*"
            title={t("pathRule")}
            maxLength={2000}
          />
          <datalist id={listId}>
            {[...known].map((route) => (
              <option key={route} value={route.slice(method.length + 1)} />
            ))}
          </datalist>
        </div>
        {method !== "GET" && method !== "HEAD" && (
          <TextArea {...EXACT} name="body" label={t("body")} rows={3} />
        )}
        <div className="heading">
          <Checkbox name="token" label={t("withToken")} defaultChecked />
          <Button type="submit" busy={request.isPending}>
            {t("sendRequest")}
          </Button>
        </div>
      </form>
      {!request.isIdle && <Outcome of={request} />}
      {request.data?.response && <Response response={request.data.response} />}
    </Card>
  );
}

function Response({ response: { headers, body, is_cut } }: { response: Schemas["Response"] }) {
  const t = useText();
  return (
    <div className="stack device-response" role="group" aria-label={t("response")}>
      {is_cut && <p className="muted">{t("tooLarge")}</p>}
      {body && <pre tabIndex={0}>{unpacked(body)}</pre>}
      <details>
        <summary>{t("headers")}</summary>
        <pre tabIndex={0}>
          {Object.entries(headers)
            .map(([name, value]) => `${name}: ${value}`)
            .join("\n")}
        </pre>
      </details>
    </div>
  );
}
