"""Which notices there are, and whether and when each goes out."""
