"""Learns each stage's algorithms and rules, and proves them."""
