"""Takes the comments and the spare blanks out of our scripts and styles, and changes nothing else."""

import re

import rcssmin
import rjsmin

# rjsmin takes a template to end at the next backtick, so it would garble one that holds another.
# This finds a placeholder that isn't closed before the next backtick, or has braces more than two deep.
_MAY_NEST_TEMPLATES = re.compile(r"\$\{(?!(?:[^{}`]|\{(?:[^{}`]|\{[^{}`]*\})*\})*\})")


def minified(name: str, content: bytes) -> bytes:
    """Return the file as browsers get it. What can't safely be made smaller stays as it is."""
    if name.endswith(".css"):
        return bytes(rcssmin.cssmin(content))
    if name.endswith(".js") and not _MAY_NEST_TEMPLATES.search(content.decode()):
        return bytes(rjsmin.jsmin(content))
    return content
