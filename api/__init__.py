"""The GraphQL schema, the web page and the command line."""
