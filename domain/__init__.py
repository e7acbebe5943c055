"""Records, rulings, notation and the rules of each game. No I/O, clock or randomness."""
