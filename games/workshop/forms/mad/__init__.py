"""The parts of the editor that only MAD has."""
