"""Times each line of a Python program, and looks for an endless loop.

It keeps its results in the file .report as it goes, since a slow program gets killed. They are
doubles: the line of an endless loop, the line that is running, the seconds gone by when that began,
and then the seconds of each line from 0.
"""

from __future__ import annotations

import ast
import mmap
import os
import pickle
import sys
import threading
import time
import types
from typing import Any

ENDLESS, RUNNING, BEGAN, LINES = range(4)
# With these, the same variables need not lead to the same next round.
OUTSIDE = set("input stdin read readline next random randint randrange choice shuffle time perf_counter".split())


class Loop:
    """A `while` loop. It is endless if it comes round to the same values of all that it reads."""

    def __init__(self, node: ast.While) -> None:
        self.lines = range(node.lineno, (node.end_lineno or node.lineno) + 1)
        # A counter that is only added to is not among these.
        self.names = {part.id for part in ast.walk(node) if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Load)}
        self.names |= {part.attr for part in ast.walk(node) if isinstance(part, ast.Attribute)}
        self.frame: types.FrameType | None = None
        self.states: set[int] = set()

    def state_in(self, frame: types.FrameType) -> int | None:
        """Nothing if some of it cannot be seen."""
        variables = {**frame.f_globals, **frame.f_locals}
        names = sorted(self.names)
        values = []
        for name in names:
            value = variables.get(name)
            if isinstance(value, types.FunctionType):
                names += sorted(set(value.__code__.co_names).difference(names))
                cells = [cell.cell_contents for cell in value.__closure__ or ()]
                values += [one for one in cells if not isinstance(one, types.FunctionType)]
            elif not isinstance(value, types.ModuleType):
                values.append(value)
        return hash(pickle.dumps(values)) if OUTSIDE.isdisjoint(names) else None

    def repeats_in(self, frame: types.FrameType) -> bool:
        if frame is not self.frame:
            self.frame, self.states = frame, set()
        try:
            state = self.state_in(frame)
        except Exception:  # A program's own classes may raise anything when they are pickled.
            return False
        is_repeat = state in self.states
        self.states |= set() if state is None else {state}
        return is_repeat


def begin(path: str) -> None:
    with open(path, encoding="utf-8") as source:
        text = source.read()
    loops = [Loop(node) for node in ast.walk(ast.parse(text)) if isinstance(node, ast.While)]
    with open(".report", "r+b") as file:
        file.truncate(8 * (LINES + text.count("\n") + 2))
        report: Any = memoryview(mmap.mmap(file.fileno(), 0)).cast("d")
    clock = time.perf_counter
    started = left = clock()
    running = 0
    next_look = 0.1

    def look_at_loops(frame: types.FrameType, event: str) -> None:
        for loop in loops:
            if frame is loop.frame and (event != "line" or frame.f_lineno not in loop.lines):
                loop.frame = None
            elif event == "line" and frame.f_lineno == loop.lines[0] and loop.repeats_in(frame):
                report[ENDLESS] = loop.lines[0]
                os._exit(0)

    def hear(frame: types.FrameType, event: str, _: object) -> Any:
        nonlocal left, running, next_look
        now = clock()
        if frame.f_code.co_filename != path:
            return None
        report[LINES + running] += now - left
        caller = frame.f_back
        while event == "return" and caller is not None and caller.f_code.co_filename != path:
            caller = caller.f_back
        running = (frame if event != "return" or caller is None else caller).f_lineno or 0
        report[RUNNING], report[BEGAN] = running, now - started
        # To look is slow, so it is done in spells. Between them, a loop may end unseen.
        if now - started > 1.3 * next_look:
            next_look = 1.5 * (now - started)
            for loop in loops:
                loop.frame = None
        elif now - started > next_look:
            look_at_loops(frame, event)
        left = clock()
        return hear

    threading.settrace(hear)
    sys.settrace(hear)
