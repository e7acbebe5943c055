"""A whole installation in one file, which any Postgres version can take back."""
