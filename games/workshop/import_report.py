"""What an import says it has understood, so that a slip in the file shows at once."""

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine import Variant
from games.engine.options import preset_of
from games.formats.variant_files import Clocks
from games.text.clocks import clock_text
from games.text.differences import differences
from games.text.variants import variant_title
from games.text.words import listed

_MOST_LINES = 30


def import_report(opening: str, rules: Variant, clocks: Clocks) -> SafeString:
    """Return `opening`, and a line for each way in which the variant differs from its preset."""
    preset = preset_of(rules)
    lines = [now for now, _usually in differences(rules, preset)]
    if times := [clock_text(pace, *each) for pace, clock in clocks.items() for each in clock.items()]:
        lines.insert(0, _("Its clocks: %(clocks)s.") % {"clocks": listed(times)})
    if (more := len(lines) - _MOST_LINES) > 0:
        lines[_MOST_LINES:] = [ngettext("and %d more difference", "and %d more differences", more) % more]
    heading = _("It differs from %(preset)s in this:") if lines else _("It plays just like %(preset)s.")
    items = format_html_join("", "<li>{}</li>", ([line] for line in lines))
    heading %= {"preset": variant_title(preset)}
    return format_html("{} {}{}", opening, heading, items and format_html("<ul>{}</ul>", items))
