"""Plain Python: question kinds, dealing to order, misreads and what comes next."""
