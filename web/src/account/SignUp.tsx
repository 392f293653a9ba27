import { Link } from "wouter";
import { api, unwrap, useSite } from "../api";
import { Alert, Card, Loaded, Page } from "../ui";
import { useEnter, useLinkCode } from "./entering";
import { Form, NAME, NEW_PASSWORD } from "./Form";
import { useText } from "./messages";

/** With `isSetup`, for the server's first account. */
export default function SignUp({ isSetup = false }: { isSetup?: boolean }) {
  const [t, enter, code] = [useText(), useEnter(), useLinkCode()];
  return (
    <Page
      narrow
      title={t(isSetup ? "setup" : "signUp")}
      lead={isSetup ? code && t("setupLead") : t("signUpLead")}
    >
      <Loaded query={useSite()}>
        {(site) => {
          if (isSetup && !code)
            return <Alert>{t(site.needs_setup ? "setupNeedsLink" : "setupDone")}</Alert>;
          if (!code && !site.is_sign_up_open) return <Alert>{t("byInvitation")}</Alert>;
          return (
            <Card>
              <Form
                fields={{
                  username: {
                    label: t("username"),
                    hint: t("usernameHint"),
                    maxLength: 50,
                    ...NAME,
                  },
                  email: { label: t("email"), type: "email", autoComplete: "email" },
                  password: { label: t("password"), hint: t("passwordHint"), ...NEW_PASSWORD },
                }}
                action={t("signUp")}
                send={(values) => {
                  const body = { ...values, username: values.username.trim(), code: code || null };
                  return unwrap(api.POST("/api/v1/auth/sign-up", { body })).then(enter);
                }}
              />
            </Card>
          );
        }}
      </Loaded>
      <p>
        <Link href={`/sign-in${location.search}`}>{t("haveAccount")}</Link>
      </p>
    </Page>
  );
}
