"""The exact parts of what students say: moves, colours, places and rules. Rasa reads the rest."""
