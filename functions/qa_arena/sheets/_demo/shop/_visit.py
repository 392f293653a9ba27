"""One request, with all that a view needs to answer it."""

from dataclasses import dataclass

from .._http import Request, Response, Routes, redirect
from ._html import Html, fragment, render
from ._store import Account, Basket, Store


@dataclass(frozen=True)
class Visit:
    request: Request
    store: Store
    account: Account | None
    basket: Basket

    def has_bug(self, name: str) -> bool:
        return name in self.store.bugs

    def page(self, title: str, content: Html, notice: str = "", status: int = 200) -> Response:
        notice, self.basket.notice = notice or self.basket.notice, ""
        body = render("layout", title=title, menu=self._menu(), notice=Html(notice), main=content)
        return Response(body, status)

    def go_to(self, path: str, notice: Html) -> Response:
        """Redirect to a page, which shows the notice once."""
        self.basket.notice = notice
        return redirect(path)

    def not_found(self) -> Response:
        return self.page("Page not found", fragment("<p>There is nothing here.</p>"), status=404)

    def _menu(self) -> Html:
        if not self.account:
            return Html()
        return render(
            "menu",
            username=self.account.username,
            count=sum(self.basket.quantities.values()),
            admin=Html('<a href="/admin">Admin</a>' if self.account.role == "admin" else ""),
            help="/helpdesk" if self.has_bug("broken_help_link") else "/help",
        )


ShopRoutes = Routes[Visit]
