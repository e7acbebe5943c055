"""What a server tells its operator: a log, and Prometheus metrics."""
