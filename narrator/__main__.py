"""The entry point. It imports nothing slow until Ctrl-C can be caught."""

import os
import signal

_INTERRUPTED = 130


def main() -> None:
    # Exit at once during imports, which could turn a KeyboardInterrupt into another error.
    usual = signal.getsignal(signal.SIGINT)
    if usual is signal.default_int_handler:
        signal.signal(signal.SIGINT, lambda *_: os._exit(_INTERRUPTED))
    from narrator.cli.app import run

    try:
        signal.signal(signal.SIGINT, usual)
        run()
    except KeyboardInterrupt:
        raise SystemExit(_INTERRUPTED) from None


if __name__ == "__main__":
    main()
