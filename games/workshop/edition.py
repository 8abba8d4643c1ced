"""All that can be set of a variant, as one value."""

from typing import Any

import msgspec
from django.conf import settings
from django.utils import translation
from msgspec import Struct, field

from games import engine
from games.formats.variant_files import Clocks
from games.models import Variant
from games.text.variants import variant_texts

LAST_POSITION = 999
LONGEST_NAME = 50
_ABSENT: Any = object()


class Edition(Struct, frozen=True):
    rules: engine.Variant
    clocks: Clocks = field(default_factory=dict)
    position: int = 0

    @classmethod
    def of(cls, variant: Variant) -> "Edition":
        return cls(variant.rules, variant.clocks, variant.position)

    @classmethod
    def load(cls, stored: engine.Json) -> "Edition":
        return msgspec.convert(stored, cls)

    def dump(self) -> engine.Json:
        return dict(msgspec.to_builtins(self))

    def with_rules(self, **changes: Any) -> "Edition":
        return msgspec.structs.replace(self, rules=msgspec.structs.replace(self.rules, **changes))


def in_each_language(rules: engine.Variant, key: str) -> dict[str, str]:
    """Return its `title` or `text` by language. A preset has them in the site's catalogues."""
    found = {}
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            found[language] = variant_texts(rules)[key]
    return found


def origin(rules: engine.Variant) -> str:
    """Return the name of the preset that it derives from. Each game has a preset of its own name."""
    preset = engine.PRESETS.get(rules.name)
    return rules.based_on or (preset.name if preset and preset.game == rules.game else rules.game)


def merged(base: Edition, mine: Edition, theirs: Edition) -> Edition:
    """Applies both sets of changes to `base`. Where they concern the same thing, mine stand."""
    return Edition.load(_merge(base.dump(), mine.dump(), theirs.dump()))


def _merge(base: Any, mine: Any, theirs: Any) -> Any:
    if mine == base:
        return theirs
    if not (isinstance(mine, dict) and isinstance(theirs, dict)):
        return mine
    base = base if isinstance(base, dict) else {}
    values = {
        key: _merge(*(side.get(key, _ABSENT) for side in (base, mine, theirs))) for key in mine | theirs
    }
    return {key: value for key, value in values.items() if value is not _ABSENT}
