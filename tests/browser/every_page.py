"""Every page of the site, for tests that must hold on all of them."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime

from playwright.sync_api import expect

from games.community.oauth.code_page import CONSENT_POLICY
from madsite.runtime.web.middleware import POLICY
from tests.browser.table_page import UNHURRIED, move_by_api, take_a_look
from tests.community.destinations.stand_in import StandIn
from tests.community.oauth.support import CALLBACK, consent_page
from tests.support.site import eventually
from tests.support.usual_positions import MAD, SHITHEAD, for_seats

BOARD = "body[data-connection=up]"


@dataclass(frozen=True)
class Stop:
    """A page in one of its states. `path` is filled in from `Tour.places`."""

    path: str
    visitor: str = "nobody"
    taps: tuple[str, ...] = ()
    ready: str = "main"
    status: int = 200
    policy: str = POLICY


def _table(game, *taps, ready=BOARD):
    return Stop(f"/games/{{{game}}}/", "ada", taps, ready)


def _admin(path):
    return Stop(f"/admin/{path}", "boss")


STOPS = {
    "front page": Stop("/"),
    "invitation": Stop("{invitation}"),
    "an invitation's rules": Stop("{invitation}rules/"),
    "a visitor's name": Stop("/play/"),
    "completing an account": Stop("/accounts/complete/", "guest"),
    "completed account": Stop("/accounts/complete/", "ada"),
    "a guest's preferences": Stop("/preferences/", "guest"),
    "a guest's refusal": Stop("/games/new/", "guest", status=403),
    "sign-up": Stop("/accounts/signup/"),
    "sign-in": Stop("/accounts/login/"),
    "two-factor code": Stop("/accounts/2fa/authenticate/", "halfway"),
    "two-factor off": Stop("/accounts/2fa/", "confirmed"),
    "two-factor set-up": Stop("/accounts/2fa/totp/activate/", "confirmed", ready=".qr"),
    "two-factor on": Stop("/accounts/2fa/", "guarded"),
    "two-factor again": Stop("/accounts/2fa/reauthenticate/", "guarded"),
    "two-factor ending": Stop("/accounts/2fa/totp/deactivate/", "guarded"),
    "two-factor recovery": Stop("/accounts/2fa/recovery-codes/", "guarded", ready=".recovery-codes"),
    "two-factor renewal": Stop("/accounts/2fa/recovery-codes/generate/", "guarded"),
    "deleting the account": Stop("/account/delete/", "ada"),
    "inactive account": Stop("/accounts/inactive/"),
    "confirmation": Stop("{confirm}"),
    "forgotten password": Stop("/accounts/password/reset/"),
    "new password": Stop("{reset}"),
    "stale reset": Stop("/accounts/password/reset/key/1-stale/"),
    "reset done": Stop("/accounts/password/reset/key/done/"),
    "unsubscribing": Stop("{unsubscribe}"),
    "not found": Stop("/no-such-page/", status=404),
    "tutorials": Stop("/learn/"),
    "MAD tutorial": Stop("/learn/mad/", ready="[data-pointed]"),
    "Shithead tutorial": Stop("/learn/shithead/", ready="[data-pointed]"),
    "clients' guide": Stop("/api/docs/clients/records/"),
    "rulebook": Stop("/rules/"),
    "rules of MAD": Stop("/rules/mad/"),
    "rules of Shithead": Stop("/rules/shithead/"),
    "a card's rules": Stop("/rules/mad/cards/wollig/"),
    "card on card": Stop("/rules/mad-parker/card-on-card/"),
    "deck to print": Stop("/rules/shithead/print/", ready="#print:enabled"),
    "search of the rules": Stop("/rules/mad/search/?q=wollig+xmal"),
    "lab": Stop("/lab/?move=A+play+wollig+target=B+colour=red"),
    "lab's question": Stop("/lab/lay/?who=A&card=wollig"),
    "own front page": Stop("/", "ada"),
    "my games": Stop("/games/", "ada"),
    "no games": Stop("/games/", "boss"),
    "open tables": Stop("/games/open/", "boss"),
    "new table": Stop("/games/new/", "ada"),
    "club": Stop("/club/", "ada"),
    "leaderboard": Stop("/club/best/mad/", "ada"),
    "blocked players": Stop("/club/blocked/", "ada"),
    "profile": Stop("/@{opponent}/", "ada", ("summary",), ready=".rating-chart"),
    "groups": Stop("/groups/", "ada"),
    "founding a group": Stop("/groups/new/", "ada"),
    "a new group": Stop("{new_group}", "champion"),
    "a group's link": Stop("{group_link}"),
    "a group's link, signed in": Stop("{group_link}", "ben"),
    "a group's members": Stop("{kitchen}members/", "ada", ("#members summary",), ready="main details[open]"),
    "a group's settings": Stop("{kitchen}settings/", "ada"),
    "leaving a group": Stop("{kitchen}leave/", "ada"),
    "deleting a group": Stop("{kitchen}delete/", "ada"),
    "seasons and cups": Stop("{league}competitions/", "ada"),
    "a group's tables": Stop("{league}tables/", "ada"),
    "a group's new table": Stop("/games/new/?group={league_id}", "ada"),
    "a group's talk": Stop("{league}talk/", "ada", ("main summary",), ready="main details[open]"),
    "reporting in a group's talk": Stop("{league}talk/{talk}/report/", "ada"),
    "new season": Stop("{league}seasons/new/", "ada"),
    "season": Stop("{league}seasons/{season}/", "ada"),
    "changing a season": Stop("{league}seasons/{season}/change/", "ada", ("main summary",)),
    "a group's results": Stop("{kitchen}", "ada"),
    "standings": Stop("{kitchen}standings/", "ada", ("main summary",)),
    "head to head": Stop("{kitchen}head-to-head/", "ada"),
    "past games": Stop("{kitchen}results/", "ada"),
    "entering a game": Stop("{kitchen}results/new/", "ada"),
    "a real-table game": Stop("{real_game}", "ada", ("main summary",)),
    "correcting a game": Stop("{real_game}change/", "ada"),
    "people with no account": Stop("{kitchen}people/", "ada"),
    "a person with no account": Stop("{granny}", "ada", ("main summary",)),
    "preferences": Stop("/preferences/", "ada"),
    "apps": Stop("/apps/", "ada"),
    "registering an app": Stop("/apps/new/", "ada"),
    "one's own app": Stop("/apps/own/{app}/", "ada", ("main summary",)),
    "an app's request": Stop("{consent}", "ada", policy=CONSENT_POLICY),
    "an app's bad request": Stop("{consent}&prompt=none", status=400),
    "a device's code": Stop("/device/", "ada"),
    "a device's request": Stop("/device/?code={user_code}", "ben"),
    "notices": Stop("/notices/", "ada"),
    "own messengers": Stop("/notices/messengers/", "ada"),
    "a group's messengers": Stop("{new_group}messengers/", "champion"),
    "adding a table's messenger": Stop("/games/{mad}/messengers/?service=telegram", "ada"),
    "a messenger": Stop("/notices/messengers/{messenger}/", "champion", ("main summary",)),
    "adding a webhook": Stop("/notices/webhooks/new/", "confirmed"),
    "a webhook": Stop("/notices/webhooks/{webhook}/", "boss"),
    "address": Stop("/accounts/email/", "ada"),
    "password": Stop("/accounts/password/change/", "ada"),
    "password again": Stop("/accounts/reauthenticate/", "ada"),
    "sign-out": Stop("/accounts/logout/", "ada"),
    "waiting room": _table("waiting", ready="#by-name"),
    "MAD": _table("mad"),
    "MAD's chooser": _table("mad", '#hand [data-card="tauschen"]', ready="#chooser .step"),
    "a card's note": _table("mad", '#hand [data-card="green-2"]', ready="#note .about"),
    "menu": _table("mad", "#menu-toggle", ready="dialog[open]"),
    "chat": _table("chain", "#chat-toggle", ready="#chat-lines li"),
    "muting": _table("chain", "#chat-toggle", "#chat-options", ready="#chat-names li"),
    "reporting a message": _table("chain", "#chat-toggle", "#chat-lines button", ready="dialog[open]"),
    "reporting a player": Stop("/games/{mad}/report/", "ada"),
    "imprint": Stop("/imprint/"),
    "privacy policy": Stop("/privacy/"),
    "resigning": _table("mad", "#menu-toggle", "#resign", ready="dialog[open]"),
    "chain and log": _table("chain", "#log-toggle", ready="#log li"),
    "Shithead": _table("shithead"),
    "usual orders": _table("correspondence", ready="dialog[open]"),
    "suggested plan": Stop("/games/{correspondence}/", "ben", ready='[data-plan="suggested"]'),
    "plan": Stop("/games/{correspondence}/", "ben", ('[data-key="change"]', "summary"), ready=".helpful *"),
    "result": _table("finished", ready="#outcome li"),
    "replay": Stop("/games/{finished}/replay/", "ada", ready="body[data-move]"),
    "a table's rules": Stop("/games/{mad}/rules/", "ada"),
    "workshop": Stop("/workshop/", "ada"),
    "workshop's start": Stop("/workshop/new/", "ada"),
    "workshop's MAD": Stop("/workshop/new/?from=mad-parker", "ada"),
    "workshop's Shithead": Stop("/workshop/new/?from=shithead-classic&for=site", "boss"),
    "workshop's preset": Stop("/workshop/1/change/", "boss"),
    "workshop's import": Stop("/workshop/import/", "ada"),
    "workshop's trial": Stop("/workshop/1/trial/", "boss"),
    "a variant's link": Stop("/variants/{variant}/"),
    "a variant's history": Stop("/workshop/{kept}/history/", "ben"),
    "deleting a variant": Stop("/workshop/{kept}/delete/", "ben"),
    "reporting a variant": Stop("/variants/{variant}/report/", "ada"),
    "reporting a group": Stop("{league}report/", "ben"),
    "new cup": Stop("{cups}new/", "champion"),
    "planned cup": Stop("{planned_cup}", "champion"),
    "changing a cup": Stop("{planned_cup}change/", "champion"),
    "running cup": Stop("{cup}", "champion"),
    "correcting a cup": Stop("{cup}rounds/1/tables/1/", "champion"),
    "new game night": Stop("{new_group}nights/new/", "champion", ("form summary",)),
    "game night": Stop("{night}", "champion", (".night-date summary",)),
    "changing a game night": Stop("{night}change/", "champion"),
    "a game night's link": Stop("{night_link}"),
    "admin": _admin(""),
    "admin's list": _admin("games/game/"),
    "admin's game": _admin("games/game/{mad}/change/"),
    "admin's moves": _admin("games/move/"),
    "admin's variants": _admin("games/variant/"),
    "admin's reports": _admin("moderation/report/"),
    "admin's report": _admin("moderation/report/{report}/change/"),
    "admin's group": _admin("games/group/{league_id}/change/"),
    "admin's erasing": _admin("moderation/do/erase-texts/{league_id}/"),
    "admin's confirmation": _admin("moderation/do/end-game/{mad}/"),
    "admin's notices": _admin("notices/notice/"),
    "admin's app": _admin("oauth/app/{app}/change/"),
    "admin's form": _admin("accounts/user/1/change/"),
    "admin's reset link": _admin("accounts/user/1/reset-link/"),
    "admin's deletion": _admin("accounts/user/1/delete/"),
}

NOT_VISITED = {
    "takes only POST, and answers with a redirect or a page that is visited": [
        *("add-browser", "remove-browser", "set_language", "quick-game", "join", "quiet-hours"),
        *("start-vacation", "end-vacation", "issue-token", "revoke-token", "again"),
        *("block", "unblock", "decline", "invite-player", "account_guest"),
        "delete-result",
        *("revoke-app", "renew-app-secret", "delete-app"),
        *("messenger-handle", "messenger-test", "messenger-remove", "webhook-test", "webhook-remove"),
        *("group-join", "group-decline", "group-renew-link", "group-set-role", "group-remove"),
        *("group-allow-back", "group-withdraw"),
        *("group-talk-mute", "group-talk-delete"),
        *("enter-cup", "withdraw-from-cup", "start-cup", "cancel-cup"),
        *("answer-night", "skip-night", "night-presence", "deal-night", "take-night-seat", "end-night"),
        *("renew-night-link", "remove-night-visitor", "readmit-night-visitor"),
        *("season-entry", "pause-season-player", "end-season", "cancel-season", "next-season"),
    ],
    "needs a mail server, and has one in test_account_mail.py": [
        *("account_email_verification_sent", "account_reset_password_done"),
    ],
    "shows the same page as the route for a variant": [
        "game-rules-card",
        "game-rules-rows",
        "game-rules-search",
        *("invite-rules-card", "invite-rules-rows", "invite-rules-search"),
        *("game-rules-print", "invite-rules-print"),
    ],
    "is no HTML": [
        *("manifest", "service-worker", "renew-browser", "javascript-catalog", "record"),
        *("export", "mfa_download_recovery_codes", "healthz", "readyz", "invite-qr"),
        *("variant-export", "workshop-progress", "workshop-card-lines"),
        *("group-standings-csv", "group-invite-qr"),
        *("night-calendar", "night-link-calendar", "night-link-qr"),
        *("oauth-configuration", "oauth-metadata", "oauth-keys", "oauth-userinfo"),
        *("oauth-device-code", "oauth-token", "oauth-revoke"),
        "cup-standings",
        "season-standings",
    ],
    "redirects, since a guest sets a password elsewhere and no codes are mailed": [
        *("account_set_password", "account_confirm_login_code"),
        *("account_request_reauthentication_code", "account_confirm_reauthentication_code"),
    ],
}
"""URL names, by the reason why they have no stop."""


class Tour:
    """A site with something on every page, and a browser for each visitor and language."""

    def __init__(self, site, open_page):
        self.site, self._open_page, self._pages = site, open_page, {}
        ada, ben = site.player(email="ada@example.org"), site.player()
        boss = site.player(is_staff=True, is_superuser=True)
        self.visitors = {"nobody": None, "ada": ada, "ben": ben, "boss": boss}
        ben.request("PUT", "me/orders/", json=ben.get("me/orders/").json()["usual"]).raise_for_status()
        self.visitors["guest"] = site.player(is_guest=True)
        self.visitors["confirmed"] = site.confirmed_login(two_factor=False)[0]
        self.visitors["guarded"], self.visitors["halfway"] = site.confirmed_login(two_factor=True)

        def game(position, variant="mad", **options):
            game_id = site.start_game(ada, ben, variant=variant, **options or {"clock": UNHURRIED})["id"]
            site.arrange(game_id, for_seats(position, 2))
            return game_id

        waiting = ada.post("games/", {"variant": "mad", "seats": 3}).json()
        self.places = site.mailed_links(ada) | {
            "waiting": waiting["id"],
            "invitation": waiting["invite"].removeprefix(site.url),
            "mad": game(MAD),
            "chain": game(MAD),
            "finished": game(MAD, clock=UNHURRIED | {"guard": 1}, rated=True),
            "opponent": ben.name,
            "correspondence": game(MAD, pace="correspondence"),
            "shithead": game(SHITHEAD, "shithead"),
        }
        said = ben.post(f"games/{self.places['chain']}/chat/", {"text": "Hm?"}).json()
        self.places["report"] = ada.post("reports/", {"reason": "spam", "message": said["id"]}).json()["id"]
        self.visitors["champion"] = champion = site.player()
        self.places["cup"] = site.found_with_cup(champion, site.player())
        self.places["cups"] = re.sub(r"\d+/$", "", self.places["cup"])
        self.places["planned_cup"] = site.found_with_cup(champion)
        self.places |= site.running_season(ada, ben)
        self.places |= site.group_with_results(ada, ben)
        self.places["league_id"] = league = re.findall(r"\d+", self.places["league"])[0]
        self.places["talk"] = ben.post(f"groups/{league}/talk/", {"text": "Thursday?"}).json()["id"]
        new = champion.post("groups/", {"name": "Thursdays", "about": "Chips", "private": False}).json()
        champion.post(f"groups/{new['id']}/invitations/", {"name": ada.name}).raise_for_status()
        self.places["new_group"] = f"/groups/{new['id']}/"
        self.places["group_link"] = new["invite_url"].removeprefix(site.url)
        terms = {"name": "Thursdays", "starts": datetime.now(UTC).isoformat(), "weekly": True}
        night = champion.post(f"groups/{new['id']}/nights/", terms).json()
        self.places |= {"night": night["path"], "night_link": night["invite_url"].removeprefix(site.url)}
        self._add_destinations(champion, new["id"], boss)
        site.fill_legal_pages()
        self._add_app(ada)
        file = ben.get("variants/mad-parker/file/").json()["file"] | {"title": {"en": "Ours", "de": "Unsere"}}
        self.places["variant"] = ben.post("me/variants/", {"file": file}).json()["name"]
        page = (
            open_page(ben, locale="en").request.get(f"{site.url}/variants/{self.places['variant']}/").text()
        )
        self.places["kept"] = re.findall(r"/workshop/(\d+)/", page)[0]
        move_by_api(ada, self.places["chain"], "play red-zieh-eine")
        move_by_api(ben, self.places["chain"], "defend verteidiger colour=blue")
        site.begin(self.places["finished"])
        ben.post(f"games/{self.places['finished']}/resign/").raise_for_status()

    def _add_app(self, ada):
        terms = {"name": "Kitchen", "redirect_uris": [CALLBACK], "confidential": True}
        app = ada.post("me/apps/", terms).json()["client_id"]
        ada.submit("/oauth/authorize/", asked=consent_page(app, scope="openid"), allow="")
        asked = {"client_id": "terminal", "scope": "notices"}
        device = self.site.http.post(f"{self.site.url}/oauth/device-code/", data=asked).json()
        self.places |= {"app": app, "consent": consent_page(app), "user_code": device["user_code"]}

    def _add_destinations(self, organiser, group_id, programmer):
        """Both have failed for good, so the site calls neither again."""
        server = StandIn("discord")
        server.answer = 410, {"message": "Unknown Webhook"}
        messenger = organiser.post(f"groups/{group_id}/messengers/", server.address).json()["id"]
        webhook = programmer.post("me/webhooks/", {"url": server.url}).json()["id"]
        programmer.post(f"me/webhooks/{webhook}/test/")
        eventually(lambda: len(server.calls) == 2)
        server.stop()
        self.places |= {"messenger": messenger, "webhook": webhook}

    def go_to(self, stop, locale):
        """The page in the stop's state, and the server's answer."""
        if (stop.visitor, locale) not in self._pages:
            self._pages[stop.visitor, locale] = self._open_page(self.visitors[stop.visitor], locale=locale)
        page = self._pages[stop.visitor, locale]
        response = page.goto(self.site.url + stop.path.format(**self.places))
        assert response.status == stop.status
        for selector in stop.taps:
            if page.locator("#board").count():
                expect(page.locator(BOARD)).to_be_attached()
                take_a_look(page)
            page.locator(selector).first.tap(position={"x": 10, "y": 20})
        expect(page.locator(stop.ready).first).to_be_visible()
        return page, response
