"""The one error that the core raises for bad input."""


class DataError(ValueError):
    """Input that cannot be used. The text names the cause and is fit to show to a user."""
