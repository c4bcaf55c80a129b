"""Getting students into a class: join codes, lists of names and sign-in slips."""
