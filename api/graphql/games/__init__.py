"""Each ruleset's typed state. One that has no module here is served as a `PlainState`."""
