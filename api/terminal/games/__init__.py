"""A module for each ruleset, named after it, with `board(state, names) -> RenderableType`."""
