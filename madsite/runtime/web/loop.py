"""Daphne's event loop, which it makes when it is first imported. With uvloop's, a message costs less."""

import asyncio

import uvloop

asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())
try:
    from daphne.server import twisted_loop as twisted_loop
finally:
    asyncio.set_event_loop_policy(None)
