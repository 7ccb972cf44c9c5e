"""Runs a Python program. host.hpp has the protocol.

The arguments are `compile`, `once` or `serve`; the program; and the folders that hold packages.
`locate` alone prints where those are.
"""

from __future__ import annotations

import builtins
import io
import os
import site
import sys
import types

TYPE_CHECKING = False  # Importing typing would slow every start.
if TYPE_CHECKING:
    from typing import Any, NoReturn

REQUESTS, REPLIES = 3, 4
MARKER = os.path.abspath(".opened-a-local-file")
real_open = builtins.open


def is_named_like_output(path: str) -> bool:
    name = path.replace("\\", "/").rpartition("/")[2].lower()
    return "output" in name or "out" in "".join(c if c.isalpha() else " " for c in name).split()


class RedirectingOpen:
    """A local input file stands for stdin, and a local output file for stdout.

    Like the real `open`, and unlike a function, it does not become a method when a class keeps it.
    """

    def __call__(self, file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
        name = "" if isinstance(file, int) else os.fsdecode(file)
        caller = sys._getframe(1).f_globals.get("__name__", "").partition(".")[0]
        is_users = caller in ("__main__", "pathlib", "codecs", "fileinput")
        if name and is_users and not name.startswith(("/dev/", "/proc/")):
            is_input = "r" in mode and not os.path.exists(name)
            if is_input or ("r" not in mode and is_named_like_output(name)):
                real_open(MARKER, "w").close()
                file = "/proc/self/fd/0" if is_input else "/proc/self/fd/1"
                options.pop("opener", None)
        return real_open(file, mode, *args, **options)


def compiled(path: str) -> types.CodeType:
    with real_open(path, encoding="utf-8") as source:
        code: types.CodeType = compile(source.read(), path, "exec", dont_inherit=True)
    return code


def locate() -> None:
    """Prints the interpreter and its folders, a blank line, and the folders that hold packages."""
    print(sys.executable, sys.prefix, sys.base_prefix, "", *sys.path[1:], sep="\n")


def check(path: str) -> None:
    """Exits with any syntax error, and otherwise prints the imports that are not Python's own."""
    import dis

    try:
        code = compiled(path)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        import traceback

        text = "".join(traceback.format_exception_only(type(error), error))
        sys.exit(text.replace(os.path.dirname(path) + "/", ""))
    names = {op.argval.partition(".")[0] for op in dis.get_instructions(code) if op.opname == "IMPORT_NAME"}
    print(", ".join(sorted(names - set(getattr(sys, "stdlib_module_names", names)))), end="")


def run(code: types.CodeType, main: types.ModuleType) -> None:
    try:
        exec(code, main.__dict__)
    except Exception as error:
        import traceback

        frames = error.__traceback__.tb_next if error.__traceback__ else None
        text = "".join(traceback.format_exception(type(error), error, frames))
        sys.stderr.write(text.replace(os.path.dirname(code.co_filename) + "/", ""))
        sys.exit(1)


def run_and_exit(code: types.CodeType, main: types.ModuleType) -> NoReturn:
    """The parts of an interpreter's exit that a program can notice. The rest takes milliseconds."""
    status = 0
    try:
        run(code, main)
    except SystemExit as stop:
        status = stop.code if isinstance(stop.code, int) else int(stop.code is not None)
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    if "atexit" in sys.modules:
        sys.modules["atexit"]._run_exitfuncs()
    if not sys.stdout.closed:
        sys.stdout.flush()
    main.__dict__.clear()
    os._exit(status)


def serve(code: types.CodeType, main: types.ModuleType) -> None:
    import gc

    for name in ("array bisect collections copy dataclasses enum functools heapq itertools math "
                 "operator pathlib pprint queue re string threading typing").split():
        if name in code.co_names:
            __import__(name)
    gc.freeze()
    os.write(REPLIES, b"ready\n")
    while os.read(REQUESTS, 1):
        test = os.fork()
        if test == 0:
            os.setpgid(0, 0)
            os.close(REQUESTS)
            os.close(REPLIES)
            run_and_exit(code, main)
        _, status, used = os.wait4(test, 0)
        try:
            os.killpg(test, 9)
        except OSError:
            pass
        microseconds = int((used.ru_utime + used.ru_stime) * 1e6)
        os.write(REPLIES, b"%d %d %d\n" % (status, microseconds, used.ru_maxrss))


def start(mode: str, path: str = "", *packages: str) -> None:
    if mode == "locate":
        return locate()
    if mode == "compile":
        return check(path)
    # Python runs with -S, since what .pth files import makes every start and fork slower.
    site.setquit()
    sys.path += [folder for folder in packages if folder not in sys.path]
    code = compiled(path)
    main = types.ModuleType("__main__")
    main.__file__ = path
    main.__dict__["__builtins__"] = builtins
    sys.modules["crosscheck_host"] = sys.modules["__main__"]
    sys.modules["__main__"] = main
    sys.argv = [path]
    for module in (builtins, io):
        setattr(module, "open", RedirectingOpen())
    (serve if mode == "serve" else run)(code, main)


start(*sys.argv[1:])
