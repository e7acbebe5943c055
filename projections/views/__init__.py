"""The read models. Each module lists its tables as `VIEWS`, and holds the queries on them."""
