"""Speed targets, each a ratio measured side by side. Run one as `python -m benchmarks.NAME`."""
