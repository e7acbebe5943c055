"""Each game's own figures. See `measures` for what a module here declares."""
