"""Which parts of an input made a model decide as it did. The model is any callable."""
