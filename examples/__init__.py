"""Example records, with made-up players. `serve --demo` loads them."""
