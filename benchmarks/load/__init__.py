"""The server under load, over HTTP, beside the stock Rasa stack: `python -m benchmarks.load`."""
