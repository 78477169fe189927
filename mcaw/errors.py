"""What the detector refuses. Each message names the cause, in words meant for the user."""


class Refusal(Exception):
    """Something the user gave cannot be used."""


class BadImage(Refusal):
    """A frame is damaged, of an unknown format, or shows nothing to inspect."""


class ImageTooLarge(BadImage):
    """A frame is past the limit on bytes or pixels."""


class BadLabels(Refusal):
    """A data set cannot be read as it stands."""


class BadModel(Refusal):
    """A model does not load, or does not compute what it should."""


class NoDevice(Refusal):
    """The device that was asked for is absent."""


class DeviceLost(SystemExit):
    """The GPU failed for good. Only a new process can use it, so this is no frame's error."""
