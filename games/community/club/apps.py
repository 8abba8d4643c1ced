from django.apps import AppConfig


class ClubConfig(AppConfig):
    name = "games.community.club"

    def ready(self) -> None:
        from games.api.sockets.feeds import PLAYER_FEEDS
        from games.community.club import invitations, kept_seats, models, ratings, rematch, series
        from games.services import hooks, signals
        from games.services.views import parts

        signals.open_game_changed.connect(invitations.announce_to_invitees)
        signals.open_game_changed.connect(series.announce_to_previous)
        signals.seat_taken.connect(series.carry_losses)
        # In this order, so that games are always locked before ratings.
        signals.game_finished.connect(series.carry_late_loss)
        signals.game_finished.connect(ratings.rate)
        signals.game_finished.connect(series.announce_to_previous)
        hooks.dealer.register(series.dealer)
        hooks.closed_to.register(models.closed_to)
        hooks.blocked_at.register(models.blocked_at)
        hooks.make_room.register(kept_seats.make_room)
        hooks.spare_seats.register(kept_seats.spare_seats)
        hooks.invite.register(invitations.invite)
        parts.invitees.register(invitations.invitees)
        parts.series.register(series.tally)
        parts.shuffler.register(series.shuffler)
        parts.rematch.register(rematch.offer)
        parts.profile_url.register(models.profile_url)
        PLAYER_FEEDS.add(invitations.InvitationFeed)
