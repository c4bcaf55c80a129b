"""Users, guests, sign-in and roles."""
