"""Who is looking, and the one way in which records are fetched for them."""
