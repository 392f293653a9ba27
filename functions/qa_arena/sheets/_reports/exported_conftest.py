"""The `app` fixture of tests that were exported from a sheet. It needs only Playwright and pytest.

APP_URL is the app's address. An account's variables are ROLE_USERNAME and ROLE_PASSWORD, and
ACCOUNT_USERNAME and ACCOUNT_PASSWORD are the default's. CHROMIUM may name the browser.
"""

import os
import re
import shutil
from collections.abc import Iterator
from functools import reduce
from urllib.parse import urljoin, urlsplit

import pytest
from playwright.sync_api import Browser, Dialog, Locator, Page, expect, sync_playwright

ROLES = {
    "button": ["button", "link"],
    "link": ["link", "button", "menuitem"],
    "field": ["textbox", "searchbox", "spinbutton"],
    "select": ["combobox"],
    "image": ["img"],
    "": ["button", "link", "tab", "checkbox", "radio", "textbox", "searchbox", "combobox"],
}
PARTS = {
    "row": "tbody tr, main li, article",
    "list": "tbody tr, main li, article",
    "dialog": "dialog[open], [role=dialog], [role=alertdialog]",
    "nav": "nav, aside",
    "message": "[role=alert], [role=status]",
    "": "tr, li, article, section, fieldset",
}


class App:
    def __init__(self, page: Page, url: str) -> None:
        self.page, self.url, self.sign_in_page = page, url, "/login"
        self._was_answered = False
        page.context.on("page", lambda tab: setattr(self, "page", tab))

    def go(self, address: str) -> None:
        response = self.page.goto(self._whole(address))
        assert response is None or response.status < 500

    def settle(self) -> None:
        self.page.wait_for_load_state("networkidle")

    def control(
        self, label: str, role: str = "", whole: str = "", within: Locator | None = None
    ) -> Locator:
        found = []
        for root, name in [(within or self.page, label), *([(self.page, whole)] if whole else [])]:
            exact = re.compile(
                rf"^\W*{_escaped(name)}\W*(\(\d+\))?$" if name else "", re.IGNORECASE
            )
            found += [root.get_by_role(one, name=exact) for one in ROLES.get(role, [role])]  # type: ignore[arg-type]
            found += [root.get_by_label(exact), root.get_by_placeholder(exact)] if name else []
        if role == "field" and label.lower() in ("search", "검색"):
            found += [self.page.get_by_role("searchbox")]
        return reduce(Locator.or_, found).filter(visible=True)

    def click(self, control: Locator) -> None:
        """Of a form's button and a menu's link with one name, the button."""
        if self._was_answered:  # it was the button of the browser's own dialog
            self._was_answered = False
            return
        control.first.wait_for()
        buttons = control.and_(self.page.locator("form button, form input"))
        (buttons if control.count() > 1 and buttons.count() else control).click()

    def part(self, area: str, name: str) -> Locator:
        parts = self.page.locator(PARTS.get(area, area)).filter(visible=True)
        return parts.filter(has_text=self.having(name)).last if name else parts

    def text(self, text: str, within: Locator | None = None) -> Locator:
        return (within or self.page).get_by_text(self.having(text)).filter(visible=True)

    def offering(self, pattern: str) -> Locator:
        name = re.compile(pattern, re.IGNORECASE)
        return self.page.get_by_role("button", name=name).or_(
            self.page.get_by_role("link", name=name)
        )

    def having(self, text: str) -> re.Pattern[str]:
        """Not as a part of a longer word or number."""
        before, after = (
            r"(?<![A-Za-z0-9])" * text[:1].isalnum(),
            r"(?![A-Za-z0-9])" * text[-1:].isalnum(),
        )
        return re.compile(before + _escaped(text) + after)

    def address(self, address: str) -> re.Pattern[str]:
        return re.compile(rf"^{_escaped(self._whole(address).rstrip('/'))}/?([?&#].*)?$")

    def fill(self, control: Locator, value: str) -> None:
        if control.evaluate("one => one.localName") == "select":
            control.select_option(label=value)
        else:
            control.fill(value)

    def select(self, option: str, control: Locator | None) -> None:
        lists = control or self.page.locator("select", has_text=option)
        radio = self.control(option, "radio")
        lists.or_(radio).first.wait_for()
        if radio.count():
            radio.check()
        else:
            lists.select_option(label=option)

    def submit(self) -> None:
        self.page.locator("form:focus-within").locator(
            "[type=submit], button:not([type])"
        ).first.click()

    def will_answer(self, *, accepts: bool, text: str = "") -> None:
        def answer(dialog: Dialog) -> None:
            self._was_answered = True
            dialog.accept(text) if accepts else dialog.dismiss()

        self.page.once("dialog", answer)

    def answer(self, *, accepts: bool) -> None:
        names = "^(OK|Yes|Confirm|확인|예)$" if accepts else "^(Cancel|No|Close|취소|닫기)$"
        self.click(self.part("dialog", "").get_by_role("button", name=re.compile(names)))

    def switch(self, to: str) -> None:
        if len(self.page.context.pages) < 2:
            self.page.context.wait_for_event("page")
        tabs = self.page.context.pages
        if to == "close":
            tabs[-1].close()
        self.page = tabs[-1 if to == "new" else 0]

    def account(self, role: str) -> dict[str, str]:
        prefix = re.sub(r"\W", "_", role).upper()
        return {key: os.environ[f"{prefix}_{key.upper()}"] for key in ("username", "password")}

    def go_to_sign_in(self) -> None:
        if not self.page.locator("[type=password]").count():
            self.go(self.sign_in_page)

    def sign_in(self, username: str, password: str) -> None:
        self.go_to_sign_in()
        form = self.page.locator("form", has=self.page.locator("[type=password]"))
        form.get_by_role("textbox").first.fill(username)
        form.locator("[type=password]").fill(password)
        form.locator("[type=password]").press("Enter")

    def begin_as(self, role: str) -> None:
        self.sign_in(**self.account(role))
        expect(self.page.locator("[type=password]")).to_have_count(0)

    def expect_value(self, label: str, value: str, within: Locator | Page) -> None:
        fields = within.get_by_label(re.compile(rf"^{_escaped(label)}\W*$", re.IGNORECASE))
        self.settle()
        if fields.count() and fields.evaluate("one => 'value' in one"):
            assert fields.evaluate("one => one.selectedOptions?.[0]?.label ?? one.value") == value
        elif isinstance(within, Locator):
            expect(self.text(value, within).first).to_be_visible()
        else:
            beside = re.compile(
                rf"{_escaped(label)}\W*?{self.having(value).pattern}", re.IGNORECASE
            )
            expect(self.page.locator("body")).to_contain_text(beside, use_inner_text=True)

    def expect_in_order(self, texts: list[str]) -> None:
        pattern = re.compile(r"[\s\S]*".join(self.having(text).pattern for text in texts))
        expect(self.page.locator("body")).to_contain_text(pattern, use_inner_text=True)

    def _whole(self, address: str) -> str:
        is_whole = not address.startswith("/") or address.startswith(urlsplit(self.url).path)
        return urljoin(self.url, address if is_whole else address[1:])


def _escaped(text: str) -> str:
    return re.sub(r"[.*+?^${}()|[\]\\/]", r"\\\g<0>", text)


@pytest.fixture(scope="session")
def chromium() -> Iterator[Browser]:
    names = [os.environ.get("CHROMIUM", ""), "chromium-headless-shell", "chromium", "google-chrome"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=next(filter(None, map(shutil.which, names)), None)
        )


@pytest.fixture
def app(chromium: Browser) -> Iterator[App]:
    with chromium.new_context() as context:
        context.set_default_timeout(10_000)
        yield App(context.new_page(), os.environ["APP_URL"])
