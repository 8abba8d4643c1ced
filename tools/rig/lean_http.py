"""An HTTP/1.1 client for loopback, with as much of httpx's interface as `Player` uses.

httpx takes about as much CPU time for a request as the server that is being measured.
"""

import asyncio
import gzip
from collections import defaultdict
from dataclasses import dataclass
from urllib.parse import urlsplit

import msgspec

from tools.rig.players import PATIENCE


@dataclass
class Response:
    status_code: int
    headers: dict
    body: bytes
    """As it was sent. It is unpacked only for those who read it."""

    @property
    def is_success(self):
        return 200 <= self.status_code < 300

    @property
    def content(self):
        return gzip.decompress(self.body) if self.headers.get("Content-Encoding") == "gzip" else self.body

    @property
    def text(self):
        return self.content.decode()

    def json(self):
        return msgspec.json.decode(self.content)


async def _read_response(reader, head):
    status, *lines = head.decode("latin-1").strip().split("\r\n")
    headers = {name.title(): value.strip() for name, _, value in (line.partition(":") for line in lines)}
    if headers.get("Transfer-Encoding") == "chunked":
        chunks = []
        while size := int(await reader.readline(), 16):
            chunks.append((await reader.readexactly(size + 2))[:-2])
        await reader.readline()
        body = b"".join(chunks)
    else:
        body = await reader.readexactly(int(headers.get("Content-Length", 0)))
    return Response(int(status.split()[1]), headers, body)


class Client:
    """Keeps its connections alive, and opens another whenever all are in use."""

    def __init__(self):
        self._idle = defaultdict(list)

    async def __aenter__(self):
        return self

    async def __aexit__(self, *error):
        for connections in self._idle.values():
            for _reader, writer in connections:
                writer.close()

    async def request(self, method, url, json=None, headers=None):
        address, body = urlsplit(url), b"" if json is None else msgspec.json.encode(json)
        usual = {"Host": address.netloc, "Accept-Encoding": "gzip", "Content-Type": "application/json"}
        fields = usual | {"Content-Length": len(body)} | (headers or {})
        lines = "".join(f"{name}: {value}\r\n" for name, value in fields.items())
        path = url.partition(address.netloc)[2]
        async with asyncio.timeout(PATIENCE):
            return await self._exchange(address, f"{method} {path} HTTP/1.1\r\n{lines}\r\n".encode() + body)

    async def _exchange(self, address, request):
        idle = self._idle[address.netloc]
        reused = bool(idle)
        reader, writer = (
            idle.pop() if reused else await asyncio.open_connection(address.hostname, address.port)
        )
        head = None
        try:
            writer.write(request)
            head = await reader.readuntil(b"\r\n\r\n")
            response = await _read_response(reader, head)
        except BaseException as error:
            writer.close()
            # A server may close a connection that has been idle.
            if reused and not head and isinstance(error, ConnectionError | asyncio.IncompleteReadError):
                return await self._exchange(address, request)
            raise
        idle.append((reader, writer))
        return response
