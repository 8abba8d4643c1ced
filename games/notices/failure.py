class NotDelivered(Exception):
    """`refused` means that the server is there, and says that it won't ever take this message."""

    def __init__(self, cause: str, *, refused: bool = False) -> None:
        super().__init__(cause)
        self.refused = refused
