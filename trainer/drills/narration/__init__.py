"""What there is to tell about hands, showdowns and money. The kinds, the checker and the lessons share it.

All of it is phrases, which a language has yet to say. A clause starts in lower case and has no full stop.
"""
