"""The GraphQL schema. Resolvers hold no rules and no SQL."""
