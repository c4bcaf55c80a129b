"""A form that is sent twice, as by a double tap, is acted on once."""
