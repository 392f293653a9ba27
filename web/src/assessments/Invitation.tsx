import { useMutation, useQuery } from "@tanstack/react-query";
import { useLocation } from "wouter";
import { useLinkCode } from "../account/entering";
import { api, queries, type Schemas, unwrap } from "../api";
import { startSession, useIsSignedIn, useMe } from "../session";
import { Alert, Button, Card, ErrorAlert, Loaded, Page } from "../ui";
import { useText } from "./messages";
import { Terms } from "./Terms";
import { WaysIn } from "./WaysIn";

export function Invitation() {
  const [t, code, me, isSignedIn] = [useText(), useLinkCode(), useMe(), useIsSignedIn()];
  const [, navigate] = useLocation();
  const body = { code };
  const preview = useQuery({
    queryKey: ["invitation", code],
    queryFn: () => unwrap(api.POST("/api/v1/assessment-invitations/preview", { body })),
    enabled: code !== "",
  });
  const accepting = useMutation({
    mutationFn: () => unwrap(api.POST("/api/v1/assessment-invitations/acceptance", { body })),
    onSuccess({ id }) {
      void queries.invalidateQueries({ queryKey: ["has-sittings"] });
      navigate(`/assessments/${id}`, { replace: true });
    },
  });

  function enter(session: Schemas["Session"]) {
    startSession(session);
    accepting.mutate();
  }

  if (!code)
    return (
      <Page narrow title={t("invitation")}>
        <Alert>{t("needsWholeLink")}</Alert>
      </Page>
    );
  return (
    <Loaded query={preview}>
      {(terms) => (
        <Page title={terms.title} lead={t("invited")}>
          {terms.phase === "missed" && <Alert tone="warning">{t("missedWhy")}</Alert>}
          <div className="columns">
            <Terms terms={terms} />
            <Card title={t(terms.is_accepted ? "accepted" : "accept")}>
              <p className="muted">{t(terms.is_accepted ? "acceptedNote" : "clockWaits")}</p>
              <ErrorAlert error={accepting.error} />
              {isSignedIn ? (
                <div>
                  <Button
                    variant="primary"
                    busy={accepting.isPending}
                    onClick={() => accepting.mutate()}
                  >
                    {t("continueAs", { name: me?.username ?? "…" })}
                  </Button>
                </div>
              ) : (
                <WaysIn code={code} maySignUp={!terms.is_accepted} enter={enter} />
              )}
            </Card>
          </div>
        </Page>
      )}
    </Loaded>
  );
}
