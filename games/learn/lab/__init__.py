"""The rule lab: lay any cards on each other, and see what happens and why."""
