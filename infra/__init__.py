"""Postgres, the event store, keys and file formats."""
