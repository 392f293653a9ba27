import { useMutation, useQuery } from "@tanstack/react-query";
import { useLocation } from "wouter";
import { useLinkCode } from "../account/entering";
import { api, type Schemas, unwrap, useSite } from "../api";
import { WaysIn } from "../assessments/WaysIn";
import { defineMessages } from "../i18n";
import { startSession, useIsSignedIn, useMe } from "../session";
import { Alert, Button, Card, ErrorAlert, Loaded, Loading, Page } from "../ui";
import { addressOf, reload } from "./competition";

const INVITATIONS = "/api/v1/competition-invitations";

const useText = defineMessages({
  invitation: ["Invitation", "초대"],
  needsWholeLink: [
    "Open the whole link from your invitation, with what follows the #.",
    "초대받은 링크를 # 뒷부분까지 모두 열어 주세요.",
  ],
  organiser: [
    "{name}, you are invited to organise this competition.",
    "{name} 님을 이 대회의 운영자로 초대합니다.",
  ],
  judge: [
    "{name}, you are invited to judge, on “{place}”.",
    "{name} 님을 “{place}”의 심사위원으로 초대합니다.",
  ],
  mentor: ["{name}, you are invited to be a mentor.", "{name} 님을 멘토로 초대합니다."],
  team: [
    "{name}, you are invited to join the team “{place}”.",
    "{name} 님을 “{place}” 팀에 초대합니다.",
  ],
  needsAccount: [
    "If you have no account here, ask an organiser for a link that makes one.",
    "계정이 없다면 가입할 수 있는 링크를 운영자에게 요청하세요.",
  ],
  accept: ["Accept the invitation", "초대 수락"],
  acceptAs: ["Accept as {name}", "{name} 계정으로 수락"],
});

export function Joining() {
  const [t, code, me, isSignedIn] = [useText(), useLinkCode(), useMe(), useIsSignedIn()];
  const [, navigate] = useLocation();
  const isOpenToAll = useSite().data?.is_sign_up_open ?? true;
  const body = { code };
  const accepting = useMutation({
    mutationFn: () => unwrap(api.POST(`${INVITATIONS}/acceptance`, { body })),
    onSuccess({ competition_id: id, part }) {
      void reload();
      navigate(addressOf(id, part === "judge" ? "onboarding" : ""), { replace: true });
    },
  });
  const preview = useQuery({
    queryKey: ["joining", code],
    queryFn: () => unwrap(api.POST(`${INVITATIONS}/preview`, { body })),
    enabled: code !== "",
    gcTime: 0,
  });

  function enter(session: Schemas["Session"]) {
    startSession(session);
    accepting.mutate();
  }

  // Signing in reads the link again, and accepting may have spent it by then.
  if (!preview.data && (accepting.isPending || accepting.isSuccess)) return <Loading />;
  const { title = t("invitation"), part, name = "", place } = preview.data ?? {};
  return (
    <Page narrow title={title} lead={part && t(part, { name, place: place ?? "" })}>
      {code === "" ? (
        <Alert>{t("needsWholeLink")}</Alert>
      ) : (
        <Loaded query={preview}>
          {({ allows_sign_up: hasPass }) => (
            <Card title={t("accept")}>
              <ErrorAlert error={accepting.error} />
              {isSignedIn ? (
                <Button
                  variant="primary"
                  busy={accepting.isPending}
                  onClick={() => accepting.mutate()}
                >
                  {t("acceptAs", { name: me?.username ?? "…" })}
                </Button>
              ) : (
                <>
                  {!hasPass && !isOpenToAll && <p className="muted">{t("needsAccount")}</p>}
                  <WaysIn
                    code={hasPass ? code : undefined}
                    maySignUp={hasPass || isOpenToAll}
                    enter={enter}
                  />
                </>
              )}
            </Card>
          )}
        </Loaded>
      )}
    </Page>
  );
}
