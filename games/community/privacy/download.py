"""The answer that carries a player's data, for the page and the API alike."""

from collections.abc import AsyncIterator, Iterator
from itertools import islice

from asgiref.sync import sync_to_async
from django.http import StreamingHttpResponse
from django.utils import timezone, translation
from django.utils.http import content_disposition_header

from accounts.models import User
from games.community.privacy import export
from games.services import limits

PIECES_AT_ONCE = 500


def answer(user: User) -> StreamingHttpResponse:
    """Stream the download, under a name that holds nothing a player wrote. Raises `rate_limited`."""
    limits.spend_export(user)
    name = f"madsite-account-{timezone.now():%Y-%m-%d}.json"
    headers = {"Content-Disposition": content_disposition_header(True, name), "Cache-Control": "no-store"}
    content = _in_batches(export.document(user), translation.get_language())
    return StreamingHttpResponse(content, content_type="application/json", headers=headers)


async def _in_batches(pieces: Iterator[bytes], language: str) -> AsyncIterator[bytes]:
    """Yield the pieces asynchronously. Under ASGI, Django would first read a plain iterator to its end."""

    def some() -> bytes:
        with translation.override(language):
            return b"".join(islice(pieces, PIECES_AT_ONCE))

    while chunk := await sync_to_async(some)():
        yield chunk
