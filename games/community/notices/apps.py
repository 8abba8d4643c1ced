from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.utils.translation import gettext_lazy as _


class NoticesConfig(AppConfig):
    name = "games.community.notices"
    verbose_name = _("Notices")

    def ready(self) -> None:
        from games.community.notices import logins
        from games.community.notices.deciding import queueing
        from games.community.notices.sending import delivery, keys
        from games.services import signals
        from madsite.operations import metrics
        from madsite.runtime.keys import KEYS

        signals.game_saved.connect(queueing.after_save)
        signals.access_revoked.connect(logins.forget_all_browsers)
        user_logged_in.connect(logins.learn_language)
        user_logged_in.connect(logins.recognise_browser)
        user_logged_out.connect(logins.forget_browser)
        metrics.SITE_GAUGES.append(delivery.unsent_notices)
        KEYS.append(keys.PUSH)
