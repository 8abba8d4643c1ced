"""Every route and socket, with every method, as each kind of visitor. routes.txt says what they must get."""

from collections import defaultdict

import pytest

from tests.access import routes
from tests.access.group_visitors import GroupVisitors
from tests.access.visit import Visits
from tests.access.visitors import Visitors


class Walk:
    def __init__(self, visitors, visitor):
        self.visitors, self.visitor = visitors, visitor
        self.credentials = visitors.credentials(visitor)
        self.secrets, self.visits = visitors.secrets(visitor), Visits()

    def faults(self, rows):
        listed = {(row.route, row.method) for row in rows}
        usual = defaultdict(set)
        for row in rows:
            usual[row.route].add(row.answers[self.visitor])
        for row in rows:
            expected = row.answers[self.visitor]
            # Pages don't take tokens, as the read-only one shows.
            for headers in self.credentials[: None if row.path.startswith(("/api/v1/", "/ws/")) else 1]:
                yield from self._check(row, headers, {expected}, may_change=True)
            for method in self._methods(row):
                if (row.route, method) not in listed:
                    listed.add((row.route, method))
                    allowed = {*usual[row.route], "405", *(["200"] if method == "OPTIONS" else [])}
                    if method in ("GET", "HEAD") and not row.path.startswith("/api/"):
                        allowed = allowed - {"405"} | {"303"}
                    other = row._replace(method=method)
                    yield from self._check(other, self.credentials[0], allowed, may_change=method == "HEAD")

    def gives_a_card_away(self, row, headers, answer):
        hidden = self.visitors.hidden
        named = hidden.named_in(answer.text)
        return bool(named) and named != hidden.named_in(
            self.visits.make(row, headers, hidden.change_places).text
        )

    def _methods(self, row):
        """Those to try even if they have no row. The visitor who gets furthest tries all.

        The others leave out what can't differ: the API has no code for them (see `unknown_methods`), the
        admin's hundred routes share one guard, and a page treats every method like GET or POST or refuses it.
        """
        if row.method in routes.ON_A_SOCKET:
            return ()
        if self.visitor == self.visitors.furthest:
            return routes.METHODS
        if row.path.startswith("/api/v1/"):
            return ()
        if row.path.startswith("/admin/"):
            return ("POST",) if self.visitor == "anonymous" else ()
        return routes.METHODS if self.visitor == "anonymous" else ("GET", "POST")

    def _check(self, row, headers, allowed, *, may_change):
        answer = self.visits.make(row, headers)
        what = f"{row.method} {row.path} ({', '.join(headers) or 'no credentials'})"
        if answer.status not in allowed:
            yield f"{what} got {answer.status}, not {' or '.join(sorted(allowed))}"
        refused = answer.status == "login" or int(answer.status) >= 400
        powerless = self.visitor in ("anonymous", "read-only", "notices", "suspended")
        if answer.changed and (refused or powerless or not may_change):
            yield f"{what} got {answer.status}, and changed {answer.changed}"
        if any(secret in answer.text for secret in self.secrets):
            yield f"{what} gave a secret away"
        if self.gives_a_card_away(row, headers, answer):
            yield f"{what} gave a hidden card away"


@pytest.mark.usefixtures("people")
@pytest.mark.parametrize("visitor", [*routes.VISITORS, "notices"])
def test_every_route_and_socket(visitor, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    visitors = Visitors()
    faults = list(Walk(visitors, visitor).faults(routes.read(visitors.places)))
    assert not faults, "\n".join(faults)


@pytest.mark.usefixtures("people")
@pytest.mark.parametrize("visitor", [*routes.GROUP_VISITORS, "notices"])
def test_every_route_of_a_group(visitor, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    visitors = GroupVisitors()
    faults = list(Walk(visitors, visitor).faults(routes.read_of_groups(visitors.places)))
    assert not faults, "\n".join(faults)


@pytest.mark.usefixtures("people")
def test_the_walk_knows_every_route_and_notices_a_hand_and_a_new_route():
    visitors = GroupVisitors()
    walk = Walk(visitors, "owner")
    rows = routes.read(visitors.places) + routes.read_of_groups(visitors.places)
    assert routes.unknown_routes(rows) + routes.unknown_methods(rows) == [], "Add them to a list of routes."
    game = f"/v1/games/{visitors.places['running']}/"
    for path in (f"/api{game}", f"/api{game}events/", f"/ws{game}?after=0&chat_after=0", "/account/export/"):
        row, login = next(row for row in rows if row.path == path), walk.credentials[0]
        assert walk.gives_a_card_away(row, login, walk.visits.make(row, login)), path
    fewer = [row for row in rows if row.path not in ("/club/", "/ws/v1/me/") and row.method != "PATCH"]
    assert routes.unknown_routes(fewer) == ["club/", "socket ws/v1/me/"]
    assert ("api/v1/me/", "PATCH") in routes.unknown_methods(fewer)
