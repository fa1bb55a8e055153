"""What keeps the server answering: limits, queues, connections, logs and metrics."""
