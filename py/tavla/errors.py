"""The errors that Tavla raises. Whatever raises one has changed nothing."""


class TavlaError(Exception):
    """Something that a player or a caller got wrong, with the cause in plain English.

    `code` is stable, so programs can test it and the page can translate it. `details` holds
    the numbers and words that a translation needs, such as the die or the line.
    """

    def __init__(self, code: str, message: str, **details: int | str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.details = details

    def __str__(self) -> str:
        return self.message


class MalformedError(TavlaError):
    """Input that cannot be read, or that describes something no game could reach."""


class IllegalError(TavlaError):
    """A well-formed play or action that the rules do not allow here."""


def require(kind: type, *values: object) -> None:
    """Raise `TypeError` for a value of the wrong type, which would otherwise fail later and far away."""
    for value in values:
        # NumPy's integers are no `int`, but will do.
        if not (hasattr(value, "__index__") if kind is int else isinstance(value, kind)):
            raise TypeError(f"{value!r} is not {'a whole number' if kind is int else f'a {kind.__name__}'}")
