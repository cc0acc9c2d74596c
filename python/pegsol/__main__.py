"""The `pegsol` command, which is also `python -m pegsol`."""

import signal
import sys

from pegsol import _native


def main() -> None:
    """Run the command in the process's arguments, and exit with its status."""
    # Python's own handler would only note a Ctrl-C, until the command had ended.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(_native.run_command(["pegsol", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
