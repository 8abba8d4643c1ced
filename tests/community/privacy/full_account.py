"""An account with a row in every table that can point to one."""

from allauth.account.models import EmailAddress
from allauth.idp.oidc.models import Token
from allauth.mfa.totp.internal.auth import TOTP
from django.contrib.auth.models import Group, Permission
from django.test import Client
from django.utils import timezone

from accounts.models import User
from games.community.club.models import Block
from games.community.competitions import ending
from games.community.competitions.cups.models import Absence, Bye, Correction
from games.community.destinations.messengers import setting_up
from games.community.moderation import rights
from games.community.moderation.models import Report, Suspension
from games.community.notices.models import Preferences, Subscription
from games.community.oauth import own_apps
from games.models import Game, Home, Variant
from games.workshop.models import Change
from tests.community.destinations.support import stored_messenger
from tests.community.results.support import corrected_game
from tests.support.cups import stored_cup
from tests.support.groups import found
from tests.support.local import LocalPlayer, begin, ok, play, start_game, start_mad
from tests.support.variants import players_variant

NAME, ADDRESS, PASSWORD = "Zacharias", "zacharias@example.org", "kitchen-table-42"
SAID = "My own words"
TOTP_KEY = "JBSWY3DPEHPK3PXPJBSWY3DPEHPK3PXP"


class FullAccount:
    """`player` is in seat A of `running`, where ben holds cards of which A has seen none."""

    def __init__(self, ada, ben, cem, dot):
        self.player = me = LocalPlayer(NAME, email=ADDRESS)
        self.user = user = me.user
        user.set_password(PASSWORD)
        user.save()
        self.browser = Client()
        self.browser.post("/accounts/login/", {"login": NAME, "password": PASSWORD})
        self._play(me, ada, ben, cem, dot)
        self._fill_in(user, ada.user, cem.user, dot.user)
        corrected_game(found(ada.user, user), user, ada.user)

    def _play(self, me, ada, ben, cem, dot):
        self.finished = begin(start_game([me, ada], rated=True))
        ok(me.act(self.finished, "resign"))
        self.rematch = ok(ada.act(self.finished, "rematch"))["id"]
        ok(me.act(self.rematch, "join"))
        self.running = start_mad([me, ben], pace="correspondence")
        ok(me.move(self.running, play("green-1")))
        for each in (me, ben):
            ok(each.put(f"games/{self.running}/orders/", {}))
        ok(me.act(self.running, "chat", {"text": SAID}))
        ok(ben.act(self.running, "chat", {"text": "Words of ben"}))
        self.hosted, self.alone, theirs = me.open()["id"], me.open()["id"], ada.open()["id"]
        ok(ben.act(self.hosted, "join"))
        Game.objects.get(pk=theirs).removed.add(me.user)
        for response in (
            me.act(self.hosted, "invitations", {"name": "cem"}),
            me.put(f"games/{self.running}/chat/mute/", ""),
            me.post("me/mutes/", {"name": "cem"}),
            dot.post("me/mutes/", {"name": NAME}),
            me.post("reports/", {"reason": "spam", "player": "cem", "comment": "My complaint"}),
            dot.post("reports/", {"reason": "name", "player": NAME, "comment": "Complaint of dot"}),
        ):
            assert response.status_code < 300, response.content

    def _compete(self, user, ada):
        """A cup that is over, in which the player has a score, and has corrected it."""
        cup = stored_cup(found(ada, user), ada, user)
        game = Game.objects.get(fixture__round__competition=cup)
        score = game.fixture.scores.get(entrant__user=user)
        Absence.objects.create(score=score)
        Bye.objects.create(round=game.fixture.round, entrant=score.entrant)
        Correction.objects.create(
            fixture=game.fixture, by=user, time=timezone.now(), reason="Stuck", after={}
        )
        game.delete()
        ending.cancel(cup)

    def _come_to_a_night(self, user, ada):
        now = timezone.now()
        terms = {"starts": now, "changed": now, "time_zone": "UTC", "game": "mad"}
        night = found(ada, user).nights.create(name="Thursday", host=user, **terms)
        night.visitors.create(user=user)
        night.evenings.create(day=now.date(), starts=now, closes=now).attendances.create(user=user)

    def _invite_to_groups(self, user, ada, cem):
        found(ada, user).invitations.create(sender=user, invitee=cem, created=timezone.now())
        found(ada).invitations.create(sender=ada, invitee=user, created=timezone.now())
        found(ada).removals.create(user=user)

    def _fill_in(self, user, ada, cem, dot):
        self.boss = User.objects.create_superuser("boss")
        address = EmailAddress.objects.create(user=user, email=ADDRESS, primary=True)
        TOTP.activate(user, TOTP_KEY)
        user.groups.add(Group.objects.get_or_create(name="regulars")[0])
        user.user_permissions.add(Permission.objects.get(codename="view_game"))
        Preferences.of(user)
        app, _secret = own_apps.register(user, f"App of {NAME}", device_code=True)
        Token.objects.create(user=user, client=app, hash="hash-of-a-code")
        setting_up.set_handle(user, stored_messenger(user, group_id=found(user, ada).pk), "U012AB3CD")
        stored_messenger(user)
        self._compete(user, ada)
        self._invite_to_groups(user, ada, cem)
        self._come_to_a_night(user, ada)
        Subscription.objects.create(user=user, endpoint="push-endpoint", p256dh="push-key", auth="push-auth")
        Block.objects.create(blocker=user, blocked=cem)
        Block.objects.create(blocker=dot, blocked=user)
        Report.objects.create(player=cem, reason="other", closed=timezone.now(), closed_by=user)
        Suspension.objects.create(user=User.objects.create(username="rowdy", is_active=False), by=user)
        Suspension.objects.create(user=user, reason="Long ago", by=self.boss)
        Change.objects.create(variant=Variant.objects.first(), user=user, deed="edited", revision=1)
        Variant.objects.filter(pk=players_variant(user).pk).update(home=Home.SITE, draft=True)
        players_variant(user, title={"en": SAID})
        rights.log(user, ada, "Looked into it.")
        rights.log(self.boss, user, f"Warned {NAME}.")
        rights.log(self.boss, address, "Confirmed it.")
