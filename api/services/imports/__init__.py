"""Bringing play logs and record files into a group: all or nothing, and never twice."""

from campaign_ledger.api.services.imports.batches import Batch, read_batch
from campaign_ledger.api.services.imports.importing import import_batches
from campaign_ledger.api.services.imports.prospect import Choices
from campaign_ledger.api.services.imports.report import FileReport, ImportReport

__all__ = ["Batch", "Choices", "FileReport", "ImportReport", "import_batches", "read_batch"]
