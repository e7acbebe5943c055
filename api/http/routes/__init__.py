"""Each module here defines a FastAPI `router`."""
