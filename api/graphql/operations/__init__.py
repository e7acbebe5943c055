"""Root fields by subject. Each module may define a `Query`, a `Mutation` and a `Subscription`."""
