"""Groups, their members, and the tokens by which members are known."""
