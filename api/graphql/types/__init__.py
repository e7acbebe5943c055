"""The types that all rulesets share."""
