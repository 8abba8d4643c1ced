"""One module for each card that answers another, to be read beside its table in the rules."""
