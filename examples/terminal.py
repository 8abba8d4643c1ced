"""Play MAD and Shithead in a terminal.

    pip install websockets
    python terminal.py https://example.org

It logs in by device code, unless MADSITE_TOKEN holds a token. It asks and moves over HTTP, and follows a
game over its socket.
"""

import atexit
import json
import os
import queue
import signal
import sys
import threading
import time
import unicodedata
from contextlib import suppress
from datetime import datetime
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.parse import quote, urlencode
from urllib.request import Request, urlopen

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

LOBBY_HELP = """\
Type: list | variants | new VARIANT [SEATS [COMPUTER PLAYERS]] | join ID or LINK | open ID | quit
To take over a computer player's seat in a running game: take ID or LINK""".splitlines()
TABLE_HELP = """\
Type a move's number, or: say TEXT | card ID | look | invite NAME | bot | start | return | resign | back
In a live game: pause proposes one or agrees to it, and ready turns it down or ends it""".splitlines()
SILENCE = 25
"""Seconds without even a heartbeat, after which a socket counts as dead."""
RECENT_MOVES = 10

inbox = queue.Queue()
"""Typed lines and socket messages, as (sender, content). Only the main thread prints."""


class Refused(Exception):
    """Its text is for the player."""

    def __init__(self, text, code=None):
        super().__init__(text)
        self.code = code


def show(*lines):
    """Others write some of this, and mustn't be able to steer the terminal or reorder a line."""
    steering = ("LRO", "RLO", "LRE", "RLE", "PDF", "LRI", "RLI", "FSI", "PDI")
    for line in lines:
        plain = (
            c
            for c in line
            if unicodedata.category(c) != "Cc" and unicodedata.bidirectional(c) not in steering
        )
        print("".join(plain), flush=True)


def read_keyboard():
    for line in sys.stdin:
        inbox.put(("keyboard", line.strip()))
    inbox.put(("keyboard", "quit"))


def fetch(url, data=None, headers=None, method=None):
    """The answer's JSON. The API refuses with a `text`, and OAuth with an `error`."""
    try:
        try:
            with urlopen(Request(url, data, headers or {}, method=method), timeout=30) as answer:
                return json.loads(answer.read() or "null")
        except HTTPError as refusal:
            why = json.load(refusal)
            text = why.get("text") or why.get("error_description") or why.get("error")
            if why.get("code") in ("bad_token", "token_expired"):
                text += " To log in anew, quit and start again, with no MADSITE_TOKEN set."
            raise Refused(text, why.get("error")) from refusal
    except (OSError, HTTPException, ValueError) as error:
        raise Refused(f"No answer from {url}: {error}") from error


class Login:
    """A login by device code, as the app `terminal` that every site has. It is kept in memory only."""

    def __init__(self, url):
        self.endpoints = fetch(f"{url}/.well-known/openid-configuration")
        self.lock = threading.Lock()
        device = self.post("device_authorization", scope="play")
        show(f"To log in, open {device['verification_uri_complete']}")
        show(f"Or type {device['user_code']} at {device['verification_uri']}")
        end = time.time() + device["expires_in"]
        while not self.is_allowed(device):
            if time.time() > end:
                raise Refused("The code has expired. Start again.")
            time.sleep(device["interval"])
        atexit.register(self.log_out)
        # Closing the window should log out too. Windows has no SIGHUP.
        for name in {"SIGHUP", "SIGTERM"} & set(dir(signal)):
            signal.signal(getattr(signal, name), lambda *_: sys.exit())

    def post(self, endpoint, **form):
        return fetch(
            self.endpoints[f"{endpoint}_endpoint"], urlencode(form | {"client_id": "terminal"}).encode()
        )

    def get_tokens(self, grant_type, **form):
        self.tokens = self.post("token", grant_type=grant_type, **form)
        self.stale_at = time.time() + self.tokens["expires_in"] / 2

    def is_allowed(self, device):
        try:
            self.get_tokens("urn:ietf:params:oauth:grant-type:device_code", device_code=device["device_code"])
        except Refused as refusal:
            if refusal.code == "access_denied":
                raise Refused("You have said no.") from refusal
            if refusal.code not in ("authorization_pending", "slow_down", None):
                raise
            device["interval"] += 5 if refusal.code == "slow_down" else 0
            return False
        return True

    def token(self):
        """Threads take turns, so that one refresh is enough. If it fails, the next request says why."""
        with self.lock, suppress(Refused):
            if time.time() > self.stale_at:
                self.get_tokens("refresh_token", refresh_token=self.tokens["refresh_token"])
        return self.tokens["access_token"]

    def log_out(self):
        with suppress(Refused):
            self.post("revocation", token=self.tokens["refresh_token"])


class Site:
    def __init__(self, url, token):
        self.url = url.rstrip("/")
        self.token = (lambda: token) if token else Login(self.url).token

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token()}"}

    def call(self, path, body=None, method=None):
        """By default GET, or POST if there is a body."""
        data = None if body is None else json.dumps(body).encode()
        headers = self.headers | {"Content-Type": "application/json"}
        return fetch(f"{self.url}/api/v1/{path}", data, headers, method)


class Stream(threading.Thread):
    """Puts a game's messages into the inbox. After a break it resumes from the last `seq`."""

    def __init__(self, site, view):
        super().__init__(daemon=True)
        self.address = f"{site.url.replace('http', 'ws', 1)}/ws/v1/games/{view['id']}/"
        self.site = site
        self.seq, self.revision = max(view["seq"] - RECENT_MOVES, 0), 0
        self.stopped = threading.Event()
        self.socket = None

    def run(self):
        while not self.stopped.is_set():
            address = f"{self.address}?after={self.seq}&chat_after={self.revision}"
            options = {
                "additional_headers": self.site.headers,
                "subprotocols": ["madsite.v1"],
                "max_size": None,
            }
            with suppress(OSError, WebSocketException), connect(address, **options) as self.socket:
                while not self.stopped.is_set():
                    self.pass_on(json.loads(self.socket.recv(timeout=SILENCE)))
            if not self.stopped.is_set():
                inbox.put((self, {"type": "break"}))
                self.stopped.wait(2)

    def pass_on(self, message):
        self.seq = message.get("seq", self.seq)
        self.revision = message.get("revision", self.revision)
        inbox.put((self, message))
        if message["type"] == "end" and message["closing"] and not message["reconnect"]:
            self.stopped.set()

    def stop(self):
        self.stopped.set()
        if self.socket:
            self.socket.close()


class Table:
    """One game on the screen."""

    def __init__(self, site, view):
        self.site, self.view = site, view
        self.path = f"games/{view['id']}/"
        self.cards = site.call(f"{self.path}cards/")["cards"]
        self.stream = Stream(site, view)
        self.shown = None
        """The view whose moves were listed last."""

    def sit(self):
        show(*TABLE_HELP)
        self.stream.start()
        try:
            while (line := self.next_line(follow=True)) != "back":
                try:
                    self.obey(line)
                except Refused as refusal:
                    show(str(refusal))
                    self.shown = None
                self.refresh()
        finally:
            self.stream.stop()

    def next_line(self, *, follow):
        """Tell what happens until a line is typed. While a move is being filled in, the list stands still."""
        while True:
            sender, content = inbox.get()
            if sender == "keyboard":
                return sys.exit() if content == "quit" else content
            if sender is self.stream:
                self.tell(content)
                if follow and content["type"] == "view":
                    self.refresh()

    def tell(self, message):
        match message["type"]:
            case "view":
                self.view = message["view"]
            case "events":
                for event in filter(lambda event: event["text"], message["events"]):
                    show(f"  {event['text']}")
            case "chat":
                for said in filter(lambda said: said["text"], message["messages"]):
                    show(f"  <{said['name'] or '?'}> {said['text']}")
            case "end":
                show(message["text"])
            case "break":
                show("The connection is lost. Trying again.")

    def obey(self, line):
        command, _, rest = line.partition(" ")
        if command.isdecimal() and self.shown:
            self.move(self.shown, line)
        elif command == "say":
            self.site.call(f"{self.path}chat/", {"text": rest})
        elif command == "invite":
            self.site.call(f"{self.path}invitations/", {"name": rest})
        elif command in ("start", "return", "resign", "bot"):
            self.site.call(f"{self.path}{'bots' if command == 'bot' else command}/", {})
        elif command in ("pause", "ready"):
            self.site.call(f"{self.path}pause/", method="PUT" if command == "pause" else "DELETE")
        elif command == "card" and rest in self.cards:
            show(f"{self.cards[rest]['name']}: {self.cards[rest]['text']}")
        elif command == "look":
            self.shown = None
        else:
            show(*TABLE_HELP)

    def move(self, view, line):
        """It answers the moment that the player saw. If that has passed, the server says so."""
        (offer,) = picked(view["offers"], line, 1, 1)
        move = offer["move"] | {key: self.ask(key, field) for key, field in offer["fields"].items()}
        self.site.call(f"{self.path}moves/", move | {"at": view["at"]})

    def ask(self, key, field):
        if "text" in field:
            show(f"{key}? Type up to {field['text']} characters.")
            return self.next_line(follow=False)
        choices = field["one_of"] if "one_of" in field else field["pick_from"]
        least, most = field.get("min", 1), field.get("max", 1)
        show("  ".join(f"[{number}] {self.word(each)}" for number, each in enumerate(choices, 1)))
        show(f"{key}? Type {least if least == most else f'{least} to {most}'} of these numbers.")
        chosen = picked(choices, self.next_line(follow=False), least, most)
        return chosen[0] if "one_of" in field else chosen

    def word(self, value):
        """Seats go by their players' names. Cards go by their ids, which `card` explains."""
        if isinstance(value, list):
            return " ".join(map(self.word, value)) or "none"
        names = {seat["seat"]: seat["name"] or "(free)" for seat in self.view["seats"]}
        return names.get(value, str(value))

    def refresh(self):
        if not self.shown or gist(self.shown) != gist(self.view):
            self.shown = self.view
            show("", *self.describe(self.view))

    def describe(self, view):
        if view["status"] == "open":
            yield f"Table {view['id']} waits to start: {self.word([seat['seat'] for seat in view['seats']])}"
            yield f"Invite link: {view['invite']}" if view["invite"] else "To play here, go back and join it."
        elif result := view["result"]:
            yield f"Places: {', '.join(map(self.word, result['places']))}. Type back to leave."
        else:
            yield from self.describe_table(view["table"])
            if view["you"]:
                yield f"Your hand: {' '.join(view['hand']) or 'empty'}"
            for number, offer in enumerate(view["offers"], 1):
                chosen = [
                    self.word(v) if k in ("type", "cards") else f"{k}={self.word(v)}"
                    for k, v in offer["move"].items()
                ]
                yield f"[{number}] {' '.join(chosen)}{' …' if offer['fields'] else ''}"
            yield from self.describe_pause(view["pause"])
            if not view["paused"]:
                yield self.prompt(view)

    def describe_pause(self, pause):
        if pause and pause["until"]:
            yield f"Paused. Ready to go on: {self.word(pause['ready'])}. Type ready when you are."
        elif pause:
            yield f"In favour of a pause: {self.word(pause['agreed'])}. Type pause for yes, or ready for no."

    def describe_table(self, table):
        for seat, held in table["seats"].items():
            facts = [f"{key} {self.word(value)}" for key, value in held.items() if value or key == "cards"]
            yield f"{self.word(seat)}: {', '.join(facts)}"
        if table["game"] == "mad":
            pile = [laid["card"] for laid in table["pile"]]
            needed = " or ".join(str(each) for each in (table["colour"], table["number"]) if each is not None)
        else:
            pile, bar = table["pile"], table["to_beat"]
            needed = bar and f"{bar['card']} or {'lower' if bar['lower'] else 'higher'}"
            needed = f"lower than {bar['card']}" if bar and bar.get("strict") else needed
        yield f"Pile: {self.word(pile[-4:])}. It takes {needed or 'anything'}. Stock: {table['stock']}."
        yield from (f"If nobody answers: {entry['text']}." for entry in table.get("forecast", []))
        if table.get("look"):
            yield f"You see: {self.word(table['look']['cards'])}"
        if table["question"]:
            yield table["question"]["text"]

    def prompt(self, view):
        deadlines = {each["seat"]: each["deadline"] for each in view["waiting_for"]}
        if view["you"] in deadlines:
            left = datetime.fromisoformat(deadlines[view["you"]]) - datetime.fromisoformat(view["now"])
            return f"Your move, within {str(left).partition('.')[0]}. Type its number."
        waiting = f"Waiting for {', '.join(map(self.word, deadlines)) or 'the window to close'}."
        return f"{waiting} You can throw a card in." if view["offers"] else waiting


def gist(view):
    """What is worth showing the table again for."""
    return (
        view["status"],
        view["at"],
        view["offers"],
        view["hand"],
        [seat["name"] for seat in view["seats"]],
        [each["seat"] for each in view["waiting_for"]],
        view["pause"],
    )


def picked(choices, line, least, most):
    numbers = set(line.replace(",", " ").split())
    by_number = {str(number): choice for number, choice in enumerate(choices, 1)}
    if not (numbers <= by_number.keys() and least <= len(numbers) <= most):
        raise Refused("That isn't one of the choices. Nothing was sent.")
    return [by_number[number] for number in sorted(numbers, key=int)]


def list_games(site):
    invited = [each["game"] for each in site.call("me/invitations/")["invitations"]]
    own, free = site.call("me/games/")["games"], site.call("games/")["games"]
    for title, games in {"Your games": own, "Invitations": invited, "Open tables": free}.items():
        show(f"{title}:{'' if games else ' none'}")
        for game in games:
            names = ", ".join(seat["name"] or "(free)" for seat in game["seats"])
            state = "your move" if game["deadline"] else "paused" if game["paused"] else game["status"]
            show(f"  {game['id']}: {game['variant']['title']}, {state}: {names}")


def lobby_command(site, words):
    """The view of a table to go to, if the command names one."""
    match words:
        case ["list"]:
            list_games(site)
        case ["variants"]:
            for variant in site.call("variants/")["variants"]:
                show(f"  {variant['name']}: {variant['text']}")
        case ["new", variant, *numbers] if len(numbers) <= 2 and all(map(str.isdecimal, numbers)):
            sizes = dict(zip(("seats", "bots"), map(int, numbers), strict=False))
            return site.call("games/", {"variant": variant, **sizes})
        case ["join" | "take" as verb, table]:
            if not table.isdecimal():
                table = site.call(f"invites/{quote(table.rstrip('/').rpartition('/')[2])}/", {})["id"]
            return site.call(f"games/{table}/{'join' if verb == 'join' else 'take-seat'}/", {})
        case ["open", table] if table.isdecimal():
            return site.call(f"games/{table}/")
        case _:
            show(*LOBBY_HELP)
    return None


def main():
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    try:
        site = Site(sys.argv[1], os.environ.get("MADSITE_TOKEN"))
        show(f"Hello, {site.call('me/')['name']}.")
        list_games(site)
    except Refused as refusal:
        sys.exit(str(refusal))
    show(*LOBBY_HELP)
    threading.Thread(target=read_keyboard, daemon=True).start()
    for sender, line in iter(inbox.get, ("keyboard", "quit")):
        try:
            if sender == "keyboard" and (view := lobby_command(site, line.split())):
                Table(site, view).sit()
                show(*LOBBY_HELP)
        except Refused as refusal:
            show(str(refusal))


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        main()
