"""TOML files as people save them."""

from games.formats.toml.reading import BadFile, parse
from games.formats.toml.shapes import suggestion, tidy

__all__ = ["BadFile", "parse", "suggestion", "tidy"]
