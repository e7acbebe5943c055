"""Read models that are made from events and can be made again."""
