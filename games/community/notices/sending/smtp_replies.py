"""What a mail server's "no" to a recipient or a message means (RFC 5321 and 3463)."""

import re
from typing import NamedTuple

_STATUS = re.compile(r"\b[45]\.\d{1,3}\.\d{1,3}\b")
_ADDRESS = re.compile(r"\S+@\S+")
_OF_THE_SESSION = (500, 502, 503, 504, 530, 534, 535, 538)
"""Commands that the server can't follow, and a missing login or encryption."""
_OF_THE_SITE = re.compile(
    r"""
    5\.1\.[78]\b | sender | from\ address | send\ ?as | not\ verified    # who the mail is from
    | 5\.7\.(8|2[0-7])\b | authenticat | \b(spf|dkim|dmarc)\b           # the proof of that
    | relay | client\ host | \bhelo\b | 5\.7\.1\b.*access\ denied       # whom the server serves
    | 5\.4\.5\b | sending\ (limit|quota) | rate\ limit                   # how much it takes from the site
    """,
    re.IGNORECASE | re.VERBOSE,
)
_NO_MAILBOX = ("5.1.1", "5.1.2", "5.1.3", "5.1.6", "5.1.10", "5.2.1")


class Reply(NamedTuple):
    code: int
    text: str
    to_address: bool
    """Whether it answers the recipient, and not the message."""

    @property
    def status(self) -> str:
        found = _STATUS.match(self.text)
        return found[0] if found else ""

    @property
    def codes(self) -> str:
        """Return the codes, such as "550 5.1.1", without the words, which can quote the address."""
        return f"{self.code} {self.status}".strip()

    @property
    def is_final(self) -> bool:
        """Whether it is for good, and nothing that the operator can put right.

        Servers put off their "no" to a sender or to relaying until the recipient is named, and have no code
        for it in common. So the words count too.
        """
        if self.code < 500 or self.code in _OF_THE_SESSION:
            return False
        return self.status in _NO_MAILBOX or not _OF_THE_SITE.search(_ADDRESS.sub("", self.text))

    @property
    def is_about_the_address(self) -> bool:
        """Whether any other mail to it would be refused too."""
        if self.status:
            return self.status in _NO_MAILBOX
        return self.to_address and self.code in (501, 550, 551, 553)
