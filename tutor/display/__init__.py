"""What the page shows of a lesson, beside the tutor's words."""
