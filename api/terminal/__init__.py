"""What commands show to people. Users' text goes in as rich `Text`, so it is never markup."""
