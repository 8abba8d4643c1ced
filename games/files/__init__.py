"""TOML files as people save them."""

from games.files.reading import BadFile, parse
from games.files.shapes import suggestion, tidy

__all__ = ["BadFile", "parse", "suggestion", "tidy"]
