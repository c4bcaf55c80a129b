"""The lessons and the hand checker. Both show deals as the engine judges them."""
