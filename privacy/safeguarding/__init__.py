"""Which adult may read what a student discloses, and how it reaches them whatever has failed."""
