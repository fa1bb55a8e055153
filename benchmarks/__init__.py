"""Measurements of speed, memory and quality. Each module runs with python -m."""
