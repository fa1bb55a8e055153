"""The cube itself: its stickers, pieces and moves, and which states are possible."""
