"""Following records as they are written."""
