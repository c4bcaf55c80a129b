"""What an instructor reads about a class, an assignment or a student."""
