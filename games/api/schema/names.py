"""What generated clients call the operations: `make_move`, the function of a route, is `makeMove`."""

import re
from collections import Counter

from games.engine import Json

READING_VERBS = ("get", "list", "download")


def camel_case(words: str) -> str:
    first, *others = re.findall(r"[a-z0-9]+", words)
    return "".join([first, *map(str.capitalize, others)])


def operation_id(method: str, function_name: str) -> str:
    """Raises a `TypeError` for a name that would say too little among all the others."""
    verb, _, thing = function_name.partition("_")
    if not (verb and thing):
        raise TypeError(f"Rename {function_name}: clients see it, so make it a verb and its object.")
    if (method == "GET") != (verb in READING_VERBS):
        raise TypeError(f"Rename {function_name}: GETs, and only they, start with {READING_VERBS}.")
    return camel_case(function_name)


def refuse_clashes(result: Json, **hook: object) -> Json:
    """A hook of drf-spectacular, which would else number the twins, and so could rename the older one."""
    names = Counter(each["operationId"] for path in result["paths"].values() for each in path.values())
    if twice := [name for name, count in names.items() if count > 1]:
        raise TypeError(f"Two routes are called {twice[0]}. Rename the newer one's function.")
    return result
