"""What the ledger does, as plain functions of a `Desk`. GraphQL and the command line call them."""
