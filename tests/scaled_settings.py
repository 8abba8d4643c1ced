"""In place of tests/settings.py, for PostgreSQL and Redis. The fixture `backends` starts them."""

import os

from tools.rig.servers import free_port

POSTGRES_PORT, REDIS_PORT = free_port(), free_port()
os.environ["DATABASE_URL"] = f"postgresql://madsite@127.0.0.1:{POSTGRES_PORT}/madsite"
os.environ["REDIS_URL"] = f"redis://127.0.0.1:{REDIS_PORT}/0"
for _name in ("MADSITE_SECRET_KEY", "MADSITE_PUSH_KEY"):
    os.environ.pop(_name, None)

from tests.common_settings import *  # noqa: E402, F403
