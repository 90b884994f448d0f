"""A game with its players and its saved file: the flow and wording that front ends share."""
