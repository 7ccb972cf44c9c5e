"""Runs a Python program. host.hpp has the protocol.

The arguments are `compile`, `once` or `serve`; the role; the program; the folders that hold packages;
`--`; and the program's own. `locate` alone prints where those folders are.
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
    from typing import Any, Callable, NoReturn

REQUESTS, REPLIES = 3, 4
MARKER = os.path.abspath(".opened-a-local-file")
real_open = builtins.open
own_arguments = sys.argv[sys.argv.index("--") + 1 :] if "--" in sys.argv else []
PRELOADED = set("array bisect collections copy dataclasses enum functools heapq itertools math operator "
                "pathlib pprint queue re string threading typing".split())
# With no other import, one run of a program leaves nothing behind that the next would notice.
FORGETFUL = PRELOADED - {"threading"} | {"__future__", "argparse", "decimal", "fractions", "io", "random", "sys", "time"}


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


def imports_of(code: types.CodeType, *, in_functions_too: bool) -> set[str]:
    import dis

    names = {op.argval.partition(".")[0] for op in dis.get_instructions(code) if op.opname == "IMPORT_NAME"}
    inner = [part for part in code.co_consts if in_functions_too and isinstance(part, types.CodeType)]
    return names.union(*(imports_of(part, in_functions_too=True) for part in inner))


def check(path: str) -> None:
    """Exits with any syntax error, and otherwise prints the imports that are not Python's own."""
    try:
        code = compiled(path)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        import traceback

        text = "".join(traceback.format_exception_only(type(error), error))
        sys.exit(text.replace(os.path.dirname(path) + "/", ""))
    names = imports_of(code, in_functions_too=False)
    print(", ".join(sorted(names - set(getattr(sys, "stdlib_module_names", names)))), end="")


def run(code: types.CodeType) -> None:
    main = types.ModuleType("__main__")
    main.__file__ = code.co_filename
    main.__dict__["__builtins__"] = builtins
    sys.modules["__main__"] = main
    try:
        exec(code, main.__dict__)
    except Exception as error:
        import traceback

        frames = error.__traceback__.tb_next if error.__traceback__ else None
        text = "".join(traceback.format_exception(type(error), error, frames))
        sys.stderr.write(text.replace(os.path.dirname(code.co_filename) + "/", ""))
        sys.exit(1)


def run_to_its_end(code: types.CodeType) -> int:
    """The parts of an interpreter's exit that a program can notice. The rest takes milliseconds."""
    status = 0
    try:
        run(code)
    except SystemExit as stop:
        status = stop.code if isinstance(stop.code, int) else int(stop.code is not None)
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    if "atexit" in sys.modules:
        sys.modules["atexit"]._run_exitfuncs()
    if not sys.stdout.closed:
        sys.stdout.flush()
    sys.modules["__main__"].__dict__.clear()
    return status


def take_request() -> bool:
    line = os.read(REQUESTS, 4096)
    sys.argv[1:] = own_arguments
    if line.startswith(b"\0"):
        sys.argv += map(os.fsdecode, line[1:-1].split(b"\0"))
    elif len(line) > 1:
        sys.argv[-1] = line[:-1].decode()
    return bool(line)


def run_many_and_exit(code: types.CodeType, begin: Callable[[], None]) -> NoReturn:
    """Saves a helper the cost of a fork. The parent reports on the run that ends this process."""
    copies = [os.dup(number) for number in range(3)]
    for _ in range(2000):
        begin()
        status = run_to_its_end(code)
        if status != 0:
            break
        # The program may have closed, replaced or half read any of these.
        del sys.stdin, sys.stdout, sys.stderr, sys.__stdin__, sys.__stdout__, sys.__stderr__
        for number, name in enumerate(("stdin", "stdout", "stderr")):
            os.dup2(copies[number], number)
            stream = real_open(number, "a" if number else "r", encoding="utf-8", newline="\n", closefd=False)
            vars(sys).update({name: stream, f"__{name}__": stream})
        del stream
        sys.argv = [code.co_filename]
        os.write(REPLIES, b"0 0 0\n")
        if not take_request():
            break
    else:
        begin()
        status = run_to_its_end(code)
    sys.stderr.flush()
    os._exit(status)


def serve(code: types.CodeType, is_helper: bool, begin: Callable[[], None]) -> None:
    import gc

    for name in PRELOADED.intersection(code.co_names):
        __import__(name)
    # PyPy closes a program's files late, when their numbers already belong to the next run.
    is_cpython = sys.implementation.name == "cpython"
    runs_many = is_helper and is_cpython and imports_of(code, in_functions_too=True) <= FORGETFUL
    if is_cpython:
        gc.freeze()
    os.write(REPLIES, b"ready\n")
    while take_request():
        test = os.fork()
        if test == 0:
            os.setpgid(0, 0)
            if runs_many:
                run_many_and_exit(code, begin)
            os.close(REQUESTS)
            os.close(REPLIES)
            begin()
            os._exit(run_to_its_end(code))
        _, status, used = os.wait4(test, 0)
        try:
            os.killpg(test, 9)
        except OSError:
            pass
        microseconds = int((used.ru_utime + used.ru_stime) * 1e6)
        os.write(REPLIES, b"%d %d %d\n" % (status, microseconds, used.ru_maxrss))


def start(mode: str, role: str = "", path: str = "", *rest: str) -> None:
    if mode == "locate":
        return locate()
    if mode == "compile":
        return check(path)
    # Python runs with -S, since what .pth files import makes every start and fork slower.
    site.setquit()
    begin: Callable[[], None] = lambda: None
    if role == "generator" and os.path.exists(".script"):
        from steered_random import begin
    sys.path += [folder for folder in rest[: rest.index("--")] if folder not in sys.path]
    code = compiled(path)
    sys.modules["crosscheck_host"] = sys.modules["__main__"]
    sys.argv = [path, *own_arguments]
    for module in (builtins, io):
        setattr(module, "open", RedirectingOpen())
    if mode == "serve":
        return serve(code, role != "program", begin)
    begin()
    run(code)


start(*sys.argv[1:])
