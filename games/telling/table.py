from collections.abc import Mapping

from games.engine import Json


def tell_table(table: Json, names: Mapping[str, str]) -> Json:
    return table | {"question": table["question"] and table["question"] | {"text": table["question"]["kind"]}}
