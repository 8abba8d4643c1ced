"""The ASGI application: pages, the API and sockets."""

import os

import django
from channels.routing import ProtocolTypeRouter
from django.conf import settings

from madsite.runtime import environment

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "madsite.settings")
if not settings.WORKER_IN_PROCESS:
    environment.require_servers("An ASGI server of your own")
django.setup(set_prefix=False)

# These import models, which need the lines above.
from games.api.admission import Admission  # noqa: E402
from games.api.sockets.routing import router  # noqa: E402
from games.services.timing.uptime import UptimeKeeper  # noqa: E402

_http = Admission()

# Here and not in `web`, so that an ASGI server of one's own has it too. `serve` starts and stops its own.
if not settings.WORKER_IN_PROCESS:
    UptimeKeeper().start()

application = ProtocolTypeRouter({"http": _http, "websocket": router})
