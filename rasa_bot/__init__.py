"""The Rasa assistant: its domain, rules, training data and custom components."""
