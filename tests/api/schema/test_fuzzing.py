"""schemathesis against every route, inside this process. `FUZZ_EXAMPLES=200` makes a long run of it."""

import itertools
import os

import pytest
import schemathesis
from django.core.cache import cache
from django.core.handlers.wsgi import WSGIHandler
from django.core.signals import request_finished, request_started
from django.db import close_old_connections, transaction
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from msgspec.structs import asdict
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from accounts.models import ApiToken
from games.api.routes.referee import EXAMPLE
from games.community.groups import invitations
from games.community.notices.models import Subscription
from games.learn.tutorial.by_game import COURSES
from games.models import Game, Group
from games.services.correspondence import time_off
from games.workshop.api import variants as own_variants
from tests.api.schema.strict import strict_document
from tests.community.competitions.seasons.support import seasons_in_every_phase
from tests.community.destinations.support import NEVER_CALLED, stored_destinations
from tests.community.notices.push_service import Browser
from tests.community.oauth.support import LocalApp
from tests.community.results.support import game_with_granny
from tests.guests.support import LocalGuest
from tests.support.cups import stored_cup
from tests.support.groups import found
from tests.support.local import ok, play, start_game, start_mad
from tests.support.nights import stored_night
from tests.support.variants import players_variant

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "4"))
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]


@pytest.fixture
def api(db, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    schema, site = schemathesis.openapi.from_dict(strict_document()), WSGIHandler()
    plain = {"REMOTE_ADDR": "127.0.0.1", "HTTP_ACCEPT_ENCODING": "identity"}
    schema.app = lambda environ, start_response: site(environ | plain, start_response)
    # As Django's own test client does: the connection holds the test's transaction.
    for signal in (request_started, request_finished):
        signal.disconnect(close_old_connections)
    yield schema
    for signal in (request_started, request_finished):
        signal.connect(close_old_connections)


class Club:
    """Games in every state, and what ada can send so that each route has something to do."""

    def __init__(self, people):
        ada, ben, cem, _ = people
        self.headers = {"Authorization": f"Bearer {ApiToken.issue(ada.user)}"}
        self.as_guest = {"Authorization": f"Bearer {LocalGuest('Hugo').answer['token']}"}
        running = start_mad([ada, ben], pace="correspondence")
        finished = start_game([ada, ben], variant="mad", rated=True)
        ok(ben.act(finished, "resign"))
        hosted, invited = ada.open(seats=4)["id"], ben.open(seats=3)["id"]
        ok(ben.act(hosted, "join"))
        ben.act(invited, "invitations", {"name": "ada"})
        said = ok(ben.act(running, "chat", {"text": "Hello"}))
        ada.put("me/blocks/dot/", {})
        ada.post("me/mutes/", {"name": "dot"})
        browser = Subscription.objects.create(user=ada.user, endpoint="https://push.invalid/1")
        others = [start_game([ada, ben]), start_game([ada], bots=1), start_mad([ben, cem])]
        others.append(start_game([ben], bots=1))
        ok(ada.post(f"invites/{Game.objects.get(pk=others[-1]).invite_code}/"))
        app = LocalApp(ada.user)
        app.code(ada.user)
        self.in_path = {
            "client_id": [app.id],
            "game_id": [running, hosted, finished, invited, *others],
            "name": ["ben", "mad", "shithead", "dot", players_variant(ada.user, "shithead").name],
            "seat": ["B"],
            "game": list(COURSES),
            "kind": list(COURSES),
            "lesson": [next(iter(course.lessons)) for course in COURSES.values()],
            "code": [Game.objects.get(pk=invited).invite_code],
            "subscription_id": [browser.pk],
        }
        self.bodies = {
            "AppInput": {"name": "Bridge", "device_code": True},
            "SentMove": play("red-5", at=ada.view(running)["at"]),
            "ChatInput": {"text": "Hello"},
            "CompletionInput": {"password": "kitchen-table-42"},
            "GuestInput": {"name": "Gina"},
            "Hearing": {"case": EXAMPLE},
            "InvitationInput": {"name": "cem"},
            "MuteInput": {"name": "cem"},
            "NewVariant": {"copy_of": "mad"},
            "VariantEdit": {"revision": 0, "file": own_variants.EXAMPLE},
            "PaceInput": {"pace": "live"},
            "PushBrowserInput": Browser("never-sent").as_json,
            "QuietHours": {"from": "22:00", "until": "07:00"},
            "ReportInput": {"reason": "spam", "message": said["id"]},
            "VacationInput": {"days": 2},
        }
        self._add_cups(ada.user, cem.user)
        self._add_seasons(ada, ben)
        self._add_results(ada.user, ben.user)
        self._add_members(ada.user, ben.user)
        self._add_nights(ada, people[3].user)
        stored = stored_destinations(ada, ada, running)
        self.in_path |= {"messenger_id": [stored["table_chat"]], "webhook_id": [stored["webhook"]]}
        self.bodies["NewMessenger"] = {"service": "ntfy", "url": NEVER_CALLED}
        self.bodies |= {"HandleInput": {"handle": "U012AB3CD"}, "WebhookInput": {"url": NEVER_CALLED}}

    def _add_members(self, ada, ben):
        inviting = found(ben)
        invitations.invite(ben, inviting.pk, ada.username)
        self.in_path["group_id"].append(inviting.pk)
        self.in_path["code"].append(inviting.invite_code)
        self.bodies |= {"GroupInput": {"name": "Ours"}, "RoleInput": {"organiser": True}}
        self.bodies["GroupGuestInput"] = {"name": "Gina"}

    def _add_nights(self, ada, dot):
        night = stored_night(Group.objects.get(pk=self.in_path["group_id"][0]), ada.user)
        night.visitors.create(user=dot)
        ok(ada.put(f"groups/{night.group_id}/nights/{night.pk}/presence/", {"state": "ready"}))
        self.in_path |= {"night_id": [night.pk], "day": ["2025-01-08"]}
        self.in_path["code"].append(night.invite_code)
        self.bodies["NightInput"] = {"name": "Thursday", "starts": "2025-02-01T20:00:00Z"}
        self.bodies |= {"NightAnswer": {"coming": True}, "NightDateChange": {"skipped": True}}

    def _add_cups(self, *users):
        group = found(*users)
        self.in_path.setdefault("group_id", []).append(group.pk)
        self.in_path.setdefault("number", []).append(1)
        self.in_path |= {"cup_id": [stored_cup(group, *each).pk for each in (users, users[:1])], "table": [1]}
        self.bodies["CupInput"] = {"name": "Cup", "starts": "2025-02-01T20:00:00Z"}
        self.bodies["CorrectionInput"] = {"places": {"A": 1, "B": 2}, "reason": "Stuck"}

    def _add_seasons(self, ada, ben):
        group = found(ada.user, ben.user)
        ids = seasons_in_every_phase(group, ada.user)
        self.in_path.setdefault("group_id", []).append(group.pk)
        self.in_path |= {"season_id": [ids["season"], ids["past_season"]], "entrant_id": [ids["entrant"]]}
        self.bodies["SeasonInput"] = {"name": "League"}
        self._talk_and_variants(ada)

    def _talk_and_variants(self, ada):
        route = f"groups/{self.in_path['group_id'][0]}"
        self.in_path["name"].append(ok(ada.post(f"{route}/variants/", {"copy_of": "shithead"}))["name"])
        self.in_path["message_id"] = [ok(ada.post(f"{route}/talk/", {"text": "Hello"}))["id"]]

    def _add_results(self, *users):
        group = found(*users)
        result, person = game_with_granny(group, users[0])
        self.in_path.setdefault("group_id", []).append(group.pk)
        self.in_path |= {"result_id": [result], "player_id": [person]}
        self.bodies["RealGameInput"] = {"game": "mad", "places": [{"name": "ada"}, {"name": "ben"}]}
        self.bodies |= {"PersonInput": {"name": "Uncle"}, "TieInput": {"name": "ben"}}

    def addresses(self, operation):
        names = [parameter.name for parameter in operation.path_parameters]
        values = itertools.product(*(self.in_path[name] for name in names))
        return [dict(zip(names, each, strict=True)) for each in values]

    def body(self, operation):
        """None if the route takes none."""
        described = strict_document()["paths"][operation.path][operation.method].get("requestBody")
        name = described and described["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]
        return name and self.bodies.get(name, {})

    def send(self, case):
        """Returns the status. The database is left as it was."""
        cache.clear()
        headers = self.as_guest if case.path.endswith("/complete/") else self.headers
        with transaction.atomic():
            response = case.call_and_validate(headers=headers, checks=CHECKS)
            transaction.set_rollback(True)
        return response.status_code


def operations(api):
    return [result.ok() for result in api.get_all_operations()]


def test_every_route_succeeds_with_the_answer_that_it_declares(api, people):
    club, never = Club(people), {}
    for operation in operations(api):
        body = club.body(operation)
        sent = {} if body is None else {"body": body, "media_type": "application/json"}
        cases = [operation.Case(path_parameters=each, **sent) for each in club.addresses(operation)]
        if min(statuses := [club.send(case) for case in cases]) >= 300:
            never[operation.label] = statuses
    assert never == {}, "Give `Club` what these routes need."


def test_an_undeclared_key_is_found(api, people, monkeypatch):
    monkeypatch.setattr(
        time_off, "describe", lambda user, real=time_off.describe: asdict(real(user)) | {"mood": 1}
    )
    with pytest.raises(BaseExceptionGroup, match="mood"):
        Club(people).send(api["/api/v1/me/time-off/"]["GET"].Case())


def fuzz(operation, club):
    @settings(
        max_examples=EXAMPLES,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(
        case=st.one_of([operation.as_strategy(generation_mode=mode) for mode in GenerationMode]),
        address=st.sampled_from([*club.addresses(operation) * 3, None]),
        keep_good_keys=st.booleans(),
    )
    def send(case, address, keep_good_keys):
        case.path_parameters = address or case.path_parameters
        if keep_good_keys and isinstance(case.body, dict):
            good = club.body(operation)
            case.body = good | case.body | {key: good[key] for key in ("at",) if key in good}
        club.send(case)

    send()


def test_no_request_gets_a_server_error_or_an_undeclared_answer(api, people):
    club, failures = Club(people), []
    for operation in operations(api):
        try:
            fuzz(operation, club)
        except BaseExceptionGroup as failure:
            failures.append(failure)
    if failures:
        raise BaseExceptionGroup("schemathesis has found faults.", failures)
