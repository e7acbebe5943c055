"""The event store: one gapless, hash-chained log for each group."""
