"""Accounts, and how people get one and sign in."""
