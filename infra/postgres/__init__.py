"""A Postgres of the ledger's own, kept in the data folder and shared between commands."""

from campaign_ledger.infra.postgres.embedded import EmbeddedPostgres, data_folder

__all__ = ["EmbeddedPostgres", "data_folder"]
