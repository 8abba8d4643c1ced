"""All that the rulebook says in its own words. The tests hold each text against the engine."""
