"""A Postgres of the ledger's own, kept in the data folder and shared between commands."""

from campaign_ledger.infra.postgres.embedded import EmbeddedPostgres, default_data_dir

__all__ = ["EmbeddedPostgres", "default_data_dir"]
