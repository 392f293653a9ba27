import { CircleUser, Moon, Sun } from "lucide-react";
import { useEffect, useRef } from "react";
import { Link, useLocation } from "wouter";
import { useSite } from "../api";
import { useHasSittings } from "../assessments/sittings";
import { chosenLanguage, useLanguage } from "../i18n";
import { hasRole, returningHere, useIsSignedIn, useMe } from "../session";
import { Button, LinkButton, NavLink } from "../ui";
import { chosenTheme, useTheme } from "../ui/theme";
import { useText } from "./messages";

export function Header() {
  const t = useText();
  const me = useMe();
  const isSignedIn = useIsSignedIn();
  const hasSittings = useHasSittings();
  const isDark = useTheme() === "dark";
  const other = useLanguage() === "ko" ? "en" : "ko";
  const [nav, [path]] = [useRef<HTMLElement>(null), useLocation()];

  // On a phone the row scrolls. Not `scrollIntoView`, which would move the page as well.
  useEffect(() => {
    const [row, link] = [nav.current, nav.current?.querySelector<HTMLElement>("[aria-current]")];
    if (!row || !link) return;
    const watcher = new ResizeObserver(() => {
      row.scrollLeft = link.offsetLeft - (row.clientWidth - link.clientWidth) / 2;
    });
    watcher.observe(row); // it reports at once, and again when the phone is turned
    return () => watcher.disconnect();
  }, [nav, path, me, other]);

  return (
    <header className="masthead">
      <Link href="/" className="brand">
        <img src="/icon.svg" alt="" />
        QA Arena
      </Link>
      <nav ref={nav} aria-label={t("sections")}>
        <NavLink href="/" section="/problems">
          {t("problems")}
        </NavLink>
        {hasSittings && <NavLink href="/assessments">{t("assessments")}</NavLink>}
        <NavLink href="/leaderboard">{t("leaderboard")}</NavLink>
        {isSignedIn && <NavLink href="/submissions">{t("submissions")}</NavLink>}
        {isSignedIn && <NavLink href="/competitions">{t("competitions")}</NavLink>}
        {isSignedIn && <NavLink href="/projects">{t("projects")}</NavLink>}
        {isSignedIn && <NavLink href="/profile">{t("profile")}</NavLink>}
        {hasRole(me, "author") && <NavLink href="/admin">{t("admin")}</NavLink>}
      </nav>
      <div className="masthead-tools">
        <Button variant="ghost" small lang={other} onClick={() => chosenLanguage.set(other)}>
          {other === "ko" ? "한국어" : "English"}
        </Button>
        <Button
          variant="ghost"
          small
          aria-label={t(isDark ? "toLight" : "toDark")}
          onClick={() => chosenTheme.set(isDark ? "light" : "dark")}
        >
          {isDark ? <Sun /> : <Moon />}
        </Button>
        {me && (
          <Link
            href="/account"
            className="button ghost small"
            aria-label={t("account", { name: me.username })}
          >
            <CircleUser />
            <span className="username wide-only">{me.username}</span>
          </Link>
        )}
        {!isSignedIn && <WaysIn />}
      </div>
    </header>
  );
}

function WaysIn() {
  const t = useText();
  const site = useSite().data;
  const [path] = useLocation();
  const isAtTheDoor = /^\/(sign-|setup|reset)/.test(path);
  const to = (page: string) => (isAtTheDoor ? page + location.search : returningHere(page));
  return (
    <>
      <LinkButton variant="ghost" small href={to("/sign-in")}>
        {t("signIn")}
      </LinkButton>
      {site?.is_sign_up_open && (
        <LinkButton variant="primary" small href={to("/sign-up")}>
          {t("signUp")}
        </LinkButton>
      )}
    </>
  );
}
