"""A Daphne with the site's bound on backlogs, and a quicker check. `/N` sends N messages at once."""

from daphne.server import Server

from madsite.runtime.web import outgoing

MESSAGE = "x" * 1000
CHECK_SECONDS = 1


async def flood(scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})
    for _ in range(int(scope["path"].strip("/"))):
        await send({"type": "websocket.send", "text": MESSAGE})
    while (await receive())["type"] == "websocket.receive":
        await send({"type": "websocket.send", "text": "still here"})


class Flooding(Server):
    def listen_success(self, port):
        self.ws_factory.protocol = outgoing.BoundedBacklog
        print(port.getHost().port, flush=True)


if __name__ == "__main__":
    outgoing.CHECK_SECONDS = CHECK_SECONDS
    Flooding(flood, endpoints=["tcp:port=0:interface=127.0.0.1"]).run()
