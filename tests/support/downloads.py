from asgiref.sync import async_to_sync


def chunks(response):
    """The body of an answer to Django's test client, in the pieces in which it would be sent."""

    async def read():
        return [chunk async for chunk in response]

    return async_to_sync(read)() if getattr(response, "is_async", False) else list(response)


def body(response):
    return b"".join(chunks(response)).decode()
