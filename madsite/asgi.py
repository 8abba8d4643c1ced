"""The ASGI application: pages, the API and sockets."""

import os
import warnings

from channels.routing import ProtocolTypeRouter
from django.conf import settings
from django.core.asgi import get_asgi_application
from django.core.handlers.asgi import ASGIHandler
from django.core.signals import request_finished
from django.db import connections

from madsite.runtime import environment

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "madsite.settings")
if not settings.WORKER_IN_PROCESS:
    environment.require_servers("An ASGI server of your own")
# WhiteNoise's files are read whole before they are sent, which is right for files this small.
warnings.filterwarnings("ignore", "StreamingHttpResponse must consume synchronous iterators")


def close_connections(sender: object, **signal: object) -> None:
    """Close a request's connection. Under ASGI each request has a thread of its own, which would keep it."""
    if sender is ASGIHandler:
        connections.close_all()


_http = get_asgi_application()
request_finished.connect(close_connections)

# These import models, which need the lines above.
from games.api.sockets.routing import router  # noqa: E402
from games.services.timing.uptime import UptimeKeeper  # noqa: E402

# Here and not in `web`, so that an ASGI server of one's own has it too. `serve` starts and stops its own.
if not settings.WORKER_IN_PROCESS:
    UptimeKeeper().start()

application = ProtocolTypeRouter({"http": _http, "websocket": router})
