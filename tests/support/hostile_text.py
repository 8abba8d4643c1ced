"""What players could write to break a page or a sentence. No form takes the last name, but a shell would."""

# ruff: noqa: RUF001

TAG = "<x-mark>"
NAMES = ("שרה", "דוד", f"x{TAG}\"'&amp;🎉%(seat)s")
# An isolate's end with no start, and an override with no end.
SAID = f"say {TAG} &lt; 🎉 {{0}} \u2069\u202eשלום"
REASON = f"why {TAG} 🎉 %s \u2069\u202eתודה"
