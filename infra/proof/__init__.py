"""The signing key, the bundle's format, and reading and writing a log link by link."""
