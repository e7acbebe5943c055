"""The types under `Statistics`. Each field is worked out only when it is asked for."""
