"""Trying a variant: computer games in a process of their own, and charts of how they went."""
