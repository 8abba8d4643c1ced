"""The groups and the six visitors of group_routes.txt."""

from games.community.groups import invitations
from games.models import Game
from tests.access.visitors import SAID, Visitors
from tests.community.competitions.seasons.support import seasons_in_every_phase
from tests.community.destinations.support import stored_messenger
from tests.community.results.support import result_places
from tests.support.cups import stored_cup
from tests.support.groups import found
from tests.support.local import LocalPlayer, ok
from tests.support.nights import stored_night

GROUP_NAME = "Only for its members"


class GroupVisitors(Visitors):
    furthest = "organiser"

    def __init__(self):
        super().__init__()
        self.players |= {
            name: LocalPlayer(name, email=f"{name}@example.org") for name in ("member", "organiser")
        }
        names = ("organiser", "member", "owner", "opponent", "suspended")
        accounts = [self.players[name].user for name in names]
        self.group, self.public = found(*accounts, name=GROUP_NAME), found(*accounts, private=False)
        tables = [self.places[name] for name in ("running", "finished", "open")]
        Game.objects.filter(pk__in=tables).update(group=self.group)
        self.places |= {"group": self.group.pk, "public_group": self.public.pk}
        organiser, member = accounts[:2]
        inviting = found(self.owner.user, name="Inviting")
        self.places |= {"inviting_group": inviting.pk, "group_code": inviting.invite_code}
        invitations.invite(self.owner.user, inviting.pk, "outsider")
        invitations.invite(organiser, self.group.pk, "bystander")
        self.group.removals.create(user=self.players["spectator"].user)
        self.places |= {
            "cup": stored_cup(self.group, organiser, member).pk,
            "public_cup": stored_cup(self.public, organiser, member).pk,
            "planned_cup": stored_cup(self.group, organiser).pk,
        }
        self.places["group_chat"] = stored_messenger(organiser, group_id=self.group.pk)
        self.places["public_chat"] = stored_messenger(organiser, group_id=self.public.pk)
        self.places |= seasons_in_every_phase(self.group, accounts[0])
        self.places["public_season"] = seasons_in_every_phase(self.public, accounts[0])["season"]
        self.places |= result_places(self.group, self.public, accounts[0])
        self.places |= self._nights()
        ours = ok(
            self.players["organiser"].post(f"groups/{self.group.pk}/variants/", {"copy_of": "shithead"})
        )
        said = ok(self.owner.post(f"groups/{self.group.pk}/talk/", {"text": SAID}))
        self.places |= {"ours": ours["name"], "ours_kept": self.group.variants.get().pk, "talk": said["id"]}

    def _nights(self):
        """Nights that are on. The outsider visits one of them, and the member is ready at another."""
        host, outsider = self.players["owner"].user, self.players["outsider"].user
        night, visited, public = (stored_night(each, host) for each in (self.group, self.group, self.public))
        for each in (night, visited):
            each.visitors.create(user=self.players["bystander"].user)
        visited.visitors.create(user=outsider)
        path = f"groups/{self.group.pk}/nights/{night.pk}/presence/"
        ok(self.players["member"].put(path, {"state": "ready"}))
        self._night_codes = [visited.invite_code, public.invite_code]
        ids = {"night": night.pk, "visited": visited.pk, "public_night": public.pk}
        return ids | {"night_code": night.invite_code}

    def secrets(self, visitor):
        found = super().secrets(visitor)
        if visitor in ("member", "organiser", "read-only"):
            return [secret for secret in found if secret != SAID]
        return [*found, GROUP_NAME, self.group.invite_code, self.public.invite_code, *self._night_codes]
