"""Checking that a log is what was written: hash chains, checkpoints and receipts."""
