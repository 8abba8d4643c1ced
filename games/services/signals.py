"""What the services announce to the features that build on them. A feature connects in its app's `ready`.

Each signal is sent inside the transaction that makes the change, so a listener's writes commit or fail with
it. The sender is the game, the group or the account.
"""

from django.dispatch import Signal

open_game_changed = Signal()
"""The seats of a game that hadn't started have changed, or it starts, or is about to be deleted."""
seat_taken = Signal()
"""With the new `seat`, or the one that a latecomer has taken over."""
game_finished = Signal()
"""Once, before its last `game_saved`. With the letters of the seats that have `forfeited` their place."""
game_saved = Signal()
"""A running game was stored. With the `play` that changed it, and the timers as they were `before`."""
member_left = Signal()
"""With the `user` who has left the locked group or was removed, or whose account is about to be deleted."""
variant_removed = Signal()
"""The sender is a variant whose author's words are being erased, wherever they were copied to."""
access_revoked = Signal()
"""Whatever still lets somebody into the sender's account, or tells them of it, must go."""
tokens_expired = Signal()
"""Now and then, with all `tokens` that have expired and are still stored."""
