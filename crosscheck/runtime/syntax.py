"""Prints the parts of the Python source on stdin that can be mutated. mutation/syntax.hpp has the form."""

from __future__ import annotations

import ast
import itertools
import sys

SOURCE = sys.stdin.buffer.read()
LINES = SOURCE.split(b"\n")
STARTS = [0, *itertools.accumulate(len(line) + 1 for line in LINES)]


def span_of(node: ast.expr | ast.stmt) -> tuple[int, int]:
    return STARTS[node.lineno - 1] + node.col_offset, STARTS[(node.end_lineno or 1) - 1] + (node.end_col_offset or 0)


def show(kind: str, node: ast.expr | ast.stmt, *operands: ast.expr) -> None:
    is_other = any(isinstance(one, (ast.List, ast.JoinedStr)) or isinstance(getattr(one, "value", 0), str) for one in operands)
    print(kind, "other" if is_other else "number", *(place for part in (node, *operands) for place in span_of(part)))


def has_own_line(node: ast.stmt) -> bool:
    line = LINES[node.lineno - 1]
    return not line[: node.col_offset].strip() and b";" not in line


def show_parts(node: ast.AST) -> None:
    if isinstance(node, (ast.Expr, ast.Assign, ast.AugAssign, ast.Break, ast.Continue, ast.Return)):
        is_name = isinstance(node, ast.Assign) and node.col_offset == 0 and not isinstance(node.targets[0], ast.Subscript)
        if has_own_line(node) and not is_name:
            show("statement", node)
    if isinstance(node, (ast.If, ast.IfExp)):
        show("condition", node.test)
    elif isinstance(node, ast.BinOp):
        show("binary", node, node.left, node.right)
    elif isinstance(node, ast.BoolOp) and len(node.values) == 2:
        show("binary", node, *node.values)
    elif isinstance(node, ast.BoolOp):
        for value in node.values:
            show("condition", value)
    elif isinstance(node, ast.Compare):
        for left, right in zip([node.left, *node.comparators], node.comparators):
            show("binary", node, left, right)
    elif isinstance(node, ast.Constant) and isinstance(node.value, (int, float)):
        show("constant", node)
    elif isinstance(node, ast.Call):
        show("call", node, *node.args[:2])
        if isinstance(node.func, ast.Name) and node.func.id == "range":
            for bound in node.args[:2]:
                show("bound", bound)


def visit(node: ast.AST) -> None:
    is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    if is_text or isinstance(node, (ast.JoinedStr, ast.Assert, ast.arguments)) or type(node).__name__.startswith("MatchV"):
        return
    show_parts(node)
    for child in ast.iter_child_nodes(node):
        visit(child)


visit(ast.parse(SOURCE))
