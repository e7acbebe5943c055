"""Correcting a record: edits, the rebase, its conflicts and changes, disputes and the audit."""
