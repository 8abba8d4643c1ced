"""A test's hand on what passes between a page and its sockets."""

import json

from tests.support.site import eventually


def await_noted(page, check):
    """Waits for something that a handler of the page notes. Playwright runs those only during a call."""
    return eventually(lambda: page.evaluate("true") and check())


class Line:
    """Make it before the page opens. While `dead`, open sockets fall silent and new ones fail."""

    def __init__(self, page):
        self.dead = False
        self.addresses = []
        self._page, self._held = page, {}
        page.route_web_socket("**/ws/**", self._connect)

    def hold_back(self, kind):
        """Keeps the game's messages of this type from arriving, whichever side sends them."""
        self._held[kind] = []

    def let_through(self, kind):
        del self._held[kind]

    def first_held(self, kind):
        return await_noted(self._page, lambda: self._held[kind])[0]

    def to_server(self, message):
        self._server.send(json.dumps(message))

    def to_page(self, message):
        self._socket.send(json.dumps(message))

    def cut(self):
        """Closes the game's socket, and lets no new one through."""
        self.dead = True
        self._socket.close()

    def _connect(self, socket):
        self.addresses.append(socket.url)
        if self.dead:
            socket.close()
            return
        server = socket.connect_to_server()
        server.on_message(lambda text: self._pass(text, socket))
        socket.on_message(lambda text: self._pass(text, server))
        if "/games/" in socket.url:
            self._socket, self._server = socket, server

    def _pass(self, text, receiver):
        message = json.loads(text)
        if message["type"] in self._held:
            self._held[message["type"]].append(message)
        elif not self.dead:
            receiver.send(text)
