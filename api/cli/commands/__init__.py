"""The commands. They import the database and the server only when run, so `check` starts fast."""
