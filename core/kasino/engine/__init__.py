"""The game itself: no I/O, no global state, and no knowledge of any variant."""
