"""The package's exceptions, and its warning. The native module raises them too."""


class InputError(ValueError):
    """Bad input. The message names the cause and, in a text or an array, the place."""


class InputTypeError(InputError, TypeError):
    """An argument or an array of the wrong type."""


class IllegalJumpError(InputError):
    """A jump that cannot be played. The message says which one, and why."""


class FalseProofError(InputError):
    """A certificate that does not prove what it claims. The message names its first flaw."""


class LimitError(RuntimeError):
    """Time or memory ran out in a call that has no way to answer "unknown".

    Attributes:
        limit: "time" or "memory".
    """

    def __init__(self, message: str, limit: str) -> None:
        super().__init__(message, limit)
        self.limit = limit

    def __str__(self) -> str:
        return str(self.args[0])


class DiskError(OSError):
    """A folder for spilling or for a checkpoint cannot be used. The message says what to do."""


class ReadingWarning(UserWarning):
    """Something about a text had to be guessed. The message says what, and how to settle it."""
