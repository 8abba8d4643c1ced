"""What the route for reports answers."""

from msgspec import Struct


class FiledReport(Struct):
    id: int
