import { useState } from "react";
import { Form, NAME, NEW_PASSWORD, OLD_PASSWORD } from "../account/Form";
import { useText as useAccountText } from "../account/messages";
import { api, type Schemas, unwrap } from "../api";
import { Tabs } from "../ui";
import { useText } from "./messages";

type Props = {
  /** Lets its holder sign up where others cannot. */
  code?: string;
  maySignUp: boolean;
  enter: (session: Schemas["Session"]) => void;
};

/** On the invitation's page, since going to another would put the code in an address that servers log. */
export function WaysIn({ code, maySignUp, enter }: Props) {
  const [t, account] = [useText(), useAccountText()];
  const [way, setWay] = useState("new");
  const signIn = (
    <Form
      fields={{
        login: { label: account("login"), ...NAME },
        password: { label: account("password"), ...OLD_PASSWORD },
      }}
      action={account("signIn")}
      send={(body) => unwrap(api.POST("/api/v1/auth/sign-in", { body })).then(enter)}
    />
  );
  const signUp = (
    <Form
      fields={{
        username: {
          label: account("username"),
          hint: account("usernameHint"),
          maxLength: 50,
          ...NAME,
        },
        email: { label: account("email"), type: "email", autoComplete: "email" },
        password: { label: account("password"), hint: account("passwordHint"), ...NEW_PASSWORD },
      }}
      action={account("signUp")}
      send={(values) => {
        const body = { ...values, username: values.username.trim(), code };
        return unwrap(api.POST("/api/v1/auth/sign-up", { body })).then(enter);
      }}
    />
  );
  if (!maySignUp) return signIn;
  return (
    <Tabs
      label={t("accept")}
      value={way}
      onChange={setWay}
      tabs={[
        { value: "new", label: t("newHere"), content: signUp },
        { value: "known", label: t("haveAccount"), content: signIn },
      ]}
    />
  );
}
