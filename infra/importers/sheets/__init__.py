"""Spreadsheets: from delimited text or a workbook to rows, from rows to columns, then to plays."""

from campaign_ledger.infra.importers.sheets.delimited import read_delimited
from campaign_ledger.infra.importers.sheets.workbook import read_workbook

__all__ = ["read_delimited", "read_workbook"]
