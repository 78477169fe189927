"""Users' text on its way to a terminal."""


def printable(text: str) -> str:
    """One line, with control characters spelt out, so that a name cannot steer the screen."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
