"""Four players of the peer, with the methods of `tools.rig.pages.PageGame`.

They speak Socket.IO over a WebSocket. A packet begins with Engine.IO's type, and a message goes on with
Socket.IO's type, the game's namespace and a JSON list.
"""

import asyncio
import time
from random import Random

import msgspec
from msgspec import Raw, Struct, field

from tools.rig.players import Fault, Listener, open_socket

GAME = "shed"
OPEN, PING, PONG = b"0", b"2", b"3"
CONNECT, EVENT = f"40/{GAME},".encode(), f"42/{GAME},".encode()


class Context(Struct, rename="camel"):
    current_player: str
    gameover: dict | None = None


class Cards(Struct):
    offers: Raw


class State(Struct):
    cards: Cards = field(name="G")
    context: Context = field(name="ctx")
    number: int = field(name="_stateID")


class Sync(Struct):
    state: State


class Updated(Struct, array_like=True, tag="update"):
    match: str
    state: State


class Synced(Struct, array_like=True, tag="sync"):
    match: str
    sync: Sync


class SeatsChanged(Struct, array_like=True, tag="matchData"):
    pass


_decode = msgspec.json.Decoder(Updated | Synced | SeatsChanged).decode


class Socket(Listener):
    def __init__(self, connection, match, seat, credentials):
        super().__init__(connection)
        self.match, self.seat, self.credentials = match, seat, credentials
        self.state = self.shown = None
        self.seated = False

    async def take(self, data):
        if data.startswith(EVENT):
            self._note(_decode(data[len(EVENT) :]))
        elif data == PING:
            await self.connection.send(PONG, text=True)
        elif data.startswith(OPEN):
            await self.connection.send(CONNECT, text=True)
        elif data.startswith(CONNECT):
            await self._emit("sync", self.match, self.seat, self.credentials, 4)
        else:
            raise Fault(f"boardgame.io sent {data[:200]}.")

    def _note(self, event):
        match event:
            case Updated(state=state):
                if state.number != self.state.number + 1:
                    raise Fault(f"boardgame.io's state {state.number} followed {self.state.number}.")
                self.state, self.shown = state, self.heard
            case Synced(sync=sync):
                self.state = sync.state
            case SeatsChanged():
                self.seated = True

    async def _emit(self, *event):
        await self.connection.send(EVENT + msgspec.json.encode(event), text=True)

    async def move(self, offer):
        payload = offer | {"playerID": self.seat, "credentials": self.credentials}
        action = {"type": "MAKE_MOVE", "payload": payload}
        await self._emit("update", action, self.state.number, self.match, self.seat)

    async def reach(self, number):
        await self.until(lambda: self.seated and self.state.number >= number)


class FollowedGame:
    def __init__(self, sockets, dice):
        self.sockets, self.dice = sockets, dice

    @property
    def over(self):
        return self.sockets[0].state.context.gameover is not None

    async def move(self, pause=0):
        socket = self.sockets[int(self.sockets[0].state.context.current_player)]
        offer = self.dice.choice(msgspec.json.decode(socket.state.cards.offers))
        if pause:
            await asyncio.sleep(pause)
        number, sent = socket.state.number + 1, time.perf_counter()
        await socket.move(offer)
        for each in self.sockets:
            await each.reach(number)
        return max(each.shown for each in self.sockets) - sent

    async def close(self):
        for socket in self.sockets:
            socket.check()
            await socket.close()


class Peer:
    name, label = "boardgame.io with FlatFile", "peer"

    def __init__(self, http, address, pid):
        self.http, self.address, self.pids, self.dice = http, address, [pid], Random(1)

    async def _post(self, path, **body):
        response = await self.http.post(f"http://{self.address}/games/{GAME}/{path}", json=body)
        return response.raise_for_status().json()

    async def create_game(self, number):
        match, sockets = (await self._post("create", numPlayers=4))["matchID"], []
        for seat in "0123":
            joined = await self._post(f"{match}/join", playerID=seat, playerName=f"player{seat}")
            connection = await open_socket(f"ws://{self.address}/socket.io/?EIO=4&transport=websocket")
            sockets.append(Socket(connection, match, seat, joined["playerCredentials"]))
            await sockets[-1].reach(0)
        return FollowedGame(sockets, self.dice)
