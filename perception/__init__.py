"""Photos to stickers, and speech to text."""
