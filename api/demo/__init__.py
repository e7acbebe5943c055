"""The demo: a made-up group, for `serve --demo` and for a look from an empty ledger."""
