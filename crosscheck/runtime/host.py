"""Runs a Python program. host.hpp has the protocol.

The arguments are `compile`, `once`, `time` or `serve`; the role; the program; the folders that hold packages;
`--`; and the program's own. `locate` alone prints where those folders are.
"""

from __future__ import annotations

import builtins
import gc
import io
import os
import site
import sys
import types

TYPE_CHECKING = False  # Importing typing would slow every start.
if TYPE_CHECKING:
    from typing import Any, Callable, NoReturn

REQUESTS, REPLIES = 3, 4
# local_files.hpp says what these are for.
MISSED_INPUT, MISSED_OUTPUT = (os.path.abspath(".missed-" + name) for name in ("input", "output"))
STAND_INS = os.environ.get("CROSSCHECK_STAND_INS", "")
real_set_limit, real_get_limit = sys.setrecursionlimit, sys.getrecursionlimit
real_open = builtins.open
own_arguments = sys.argv[sys.argv.index("--") + 1 :] if "--" in sys.argv else []
PRELOADED = set("array bisect collections copy dataclasses enum functools heapq itertools math operator "
                "pathlib pprint queue re string threading typing".split())
# With no other import, what one run of a program leaves behind shows among the names in its modules.
FORGETFUL = PRELOADED - {"threading"} | {"__future__", "argparse", "fractions", "io", "random", "sys", "time"}
# These are about the process, which many runs would share.
OF_THE_PROCESS = {"process_time", "process_time_ns", "thread_time", "set_int_max_str_digits", "settrace", "setprofile", "modules"}
# With these a program can make a file object, or change a module with no assignment.
LEAVE_TRACES = set("io open pathlib argparse __del__ setattr delattr vars globals __dict__ __builtins__ exec eval".split())
REACH_OUTPUT = {"stdout", "stderr", "__stdout__", "__stderr__", "getattr"}
STREAMS = ("stdin", "stdout", "stderr")


class RedirectingOpen:
    """Notes a local file that cannot be opened, and gives a stand-in for it if that is wanted.

    Like the real `open`, and unlike a function, it does not become a method when a class keeps it.
    """

    def __call__(self, file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
        name = "" if isinstance(file, int) else os.fsdecode(file)
        caller = sys._getframe(1).f_globals.get("__name__", "").partition(".")[0]
        is_users = caller in ("__main__", "pathlib", "codecs", "fileinput")
        try:
            return real_open(file, mode, *args, **options)
        except OSError:
            reads = "r" in mode
            if not name or not is_users or name.startswith(("/dev/", "/proc/")) or os.path.exists(name):
                raise
            real_open(MISSED_INPUT if reads else MISSED_OUTPUT, "w").close()
            if ("r" if reads else "w") not in STAND_INS:
                raise
        options.pop("opener", None)
        return real_open("/proc/self/fd/0" if reads else os.path.basename(name), mode, *args, **options)


def compiled(path: str) -> types.CodeType:
    with real_open(path, encoding="utf-8") as source:
        code: types.CodeType = compile(source.read(), path, "exec", dont_inherit=True)
    return code


def locate() -> None:
    """Prints the interpreter and its folders, a blank line, and the folders that hold packages."""
    print(sys.executable, sys.prefix, sys.base_prefix, "", *sys.path[1:], sep="\n")


def parts_of(code: types.CodeType) -> list[types.CodeType]:
    """The code itself, and all functions and classes in it."""
    return [code, *(part for inner in code.co_consts if isinstance(inner, types.CodeType) for part in parts_of(inner))]


def operands_of(operation: str, parts: list[types.CodeType]) -> set[str]:
    import dis

    return {op.argval for part in parts for op in dis.get_instructions(part) if op.opname == operation}


def imports_of(parts: list[types.CodeType]) -> set[str]:
    return {name.partition(".")[0] for name in operands_of("IMPORT_NAME", parts)}


def uses_any(names: set[str], parts: list[types.CodeType]) -> bool:
    return any(names.intersection(part.co_names) for part in parts)


def check(path: str) -> None:
    """Exits with any syntax error, and otherwise prints the imports that are not Python's own."""
    try:
        code = compiled(path)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        import traceback

        text = "".join(traceback.format_exception_only(type(error), error))
        sys.exit(text.replace(os.path.dirname(path) + "/", ""))
    names = imports_of([code])
    print(", ".join(sorted(names - set(getattr(sys, "stdlib_module_names", names)))), end="")


DEPTH_PROBE = compile("""
def down():
    try:
        return 1 + down()
    except RecursionError:
        return 1
depth = 1 + down()
""", "probe", "exec")


def hide_frames(count: int) -> None:
    """Makes the limit on recursion that a program sees that much lower than the real one."""
    def set_limit(limit: int) -> None:
        real_set_limit(limit + count if 0 < limit < 2**31 - count else limit)

    vars(sys).update(setrecursionlimit=set_limit, getrecursionlimit=lambda: real_get_limit() - count)


def run(code: types.CodeType, watch: Callable[[str], None] | None = None) -> None:
    main = types.ModuleType("__main__")
    main.__file__ = code.co_filename
    main.__dict__["__builtins__"] = builtins
    sys.modules["__main__"] = main
    # PyPy's limit is on bytes of stack, and is not exact.
    if sys.implementation.name == "cpython":
        if sys.setrecursionlimit is real_set_limit:
            probe: dict[str, Any] = {}
            real_set_limit(24)
            exec(DEPTH_PROBE, probe)
            hide_frames(24 - probe["depth"])
        sys.setrecursionlimit(1000)
    if watch:
        watch(code.co_filename)
    try:
        exec(code, main.__dict__)
    except Exception as error:
        import traceback

        frames = error.__traceback__.tb_next if error.__traceback__ else None
        text = "".join(traceback.format_exception(type(error), error, frames))
        sys.stderr.write(text.replace(os.path.dirname(code.co_filename) + "/", ""))
        sys.exit(1)


def run_to_its_end(code: types.CodeType, may_leave_traces: bool = True) -> int:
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
    flush(sys.stdout)
    sys.stdout = sys.__stdout__
    # Files that the program has left open are flushed as they are dropped.
    sys.modules["__main__"].__dict__.clear()
    if may_leave_traces:
        gc.collect()
    flush(sys.stdout)
    return status


def flush(stream: Any) -> None:
    if stream is not None and not getattr(stream, "closed", False):
        stream.flush()


def take_request() -> bool:
    line = os.read(REQUESTS, 4096)
    sys.argv[1:] = own_arguments
    if line.startswith(b"\0"):
        sys.argv += map(os.fsdecode, line[1:-1].split(b"\0"))
    elif len(line) > 1:
        sys.argv[-1] = line[:-1].decode()
    return bool(line)


def names_in(modules: set[str]) -> list[dict[str, Any]]:
    """But for those that each run gets anew."""
    renewed = {*STREAMS, *(f"__{name}__" for name in STREAMS), "argv", "setrecursionlimit", "getrecursionlimit"}
    copies = [dict(vars(sys.modules[name])) for name in sorted(modules)]
    for name in renewed:
        copies[sorted(modules).index("sys")].pop(name, None)
    return copies


def run_many_and_exit(code: types.CodeType, begin: Callable[[], None], modules: set[str], may_leave_traces: bool) -> NoReturn:
    """Saves a helper the cost of a fork. The parent reports on the run that ends this process."""
    copies = [os.dup(number) for number in range(3)]
    untouched = names_in(modules)
    only_prints = not may_leave_traces and not uses_any(REACH_OUTPUT, parts_of(code))
    streams = list(enumerate(STREAMS))[: 1 if only_prints else None]
    for _ in range(2000):
        begin()
        status = run_to_its_end(code, may_leave_traces)
        if status != 0 or (may_leave_traces and names_in(modules) != untouched):
            break
        # The program may have closed, replaced or half read those that it can reach.
        for number, name in streams:
            del vars(sys)[name], vars(sys)[f"__{name}__"]
        for number, name in streams:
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
        status = run_to_its_end(code, may_leave_traces)
    sys.stderr.flush()
    os._exit(status)


def serve(code: types.CodeType, is_helper: bool, begin: Callable[[], None]) -> None:
    for name in PRELOADED.intersection(code.co_names):
        __import__(name)
    # PyPy closes a program's files late, when their numbers already belong to the next run.
    is_cpython = sys.implementation.name == "cpython"
    parts = parts_of(code)
    imports = imports_of(parts) if is_helper and is_cpython else None
    runs_many = imports is not None and imports <= FORGETFUL and not uses_any(OF_THE_PROCESS, parts)
    # To look for traces costs a small program a third of its time.
    may_leave_traces = runs_many and (uses_any(LEAVE_TRACES, parts) or any(operands_of(kind, parts) for kind in ("STORE_ATTR", "DELETE_ATTR")))
    modules = {"builtins", "sys", *(imports or ())} if runs_many else set()
    for name in modules:
        __import__(name)
    if is_cpython:
        gc.freeze()
    os.write(REPLIES, b"ready\n")
    while take_request():
        test = os.fork()
        if test == 0:
            os.setpgid(0, 0)
            if runs_many:
                run_many_and_exit(code, begin, modules, may_leave_traces)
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
        if status != 0:
            # To import these takes a run that fails ten times as long as one that passes.
            for name in ("traceback", "tokenize", "ast"):
                __import__(name)


def steering() -> Callable[[], None]:
    """What each run of a generator begins with. steered_numpy lies here only if the generator names NumPy."""
    try:
        from steered_numpy import begin
    except ImportError:
        from steered_random import begin
    return begin


def start(mode: str, role: str = "", path: str = "", *rest: str) -> None:
    if mode == "locate":
        return locate()
    if mode == "compile":
        return check(path)
    # Python runs with -S, since what .pth files import makes every start and fork slower.
    site.setquit()
    begin: Callable[[], None] = lambda: None
    sys.path += [folder for folder in rest[: rest.index("--")] if folder not in sys.path]
    if role == "generator" and os.path.exists(".script"):
        begin = steering()
    code = compiled(path)
    sys.modules["crosscheck_host"] = sys.modules["__main__"]
    sys.argv = [path, *own_arguments]
    for module in (builtins, io):
        setattr(module, "open", RedirectingOpen())
    if mode == "serve":
        return serve(code, role != "program", begin)
    if mode == "time":
        import line_times

        return run(code, line_times.begin)
    begin()
    run(code)


start(*sys.argv[1:])
