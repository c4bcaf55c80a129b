"""Who is in a class: join codes, lists of names, sign-in slips, leaving and removal."""
