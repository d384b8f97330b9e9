"""Runs a program as it is, and records what it does. src/tracer/records.rs has the format.

The arguments are the program's file, the settings as JSON, and the program's own.
"""

from __future__ import annotations

import sys

# Otherwise a file such as json.py in the current folder would be run by the imports below.
sys.path[:] = [folder for folder in sys.path if folder]

if sys.version_info < (3, 8):
    sys.exit("Python 3.8 or later is needed")

import _thread
import ast
import atexit
import builtins
import collections
import copy
import gc
import importlib
import inspect
import io
import json
import os
import signal
import threading
import time
import tokenize
import traceback
from itertools import chain, islice
from operator import is_
from types import CodeType, FrameType, ModuleType
from typing import Any, Callable, Iterator, NoReturn

PATH = os.path.abspath(sys.argv[1])
SETTINGS = json.loads(sys.argv[2])
STARTED = time.monotonic()
METHODS = set(
    "append appendleft extend extendleft insert pop popleft popitem remove discard clear add update"
    " difference_update intersection_update symmetric_difference_update setdefault sort reverse"
    " rotate fill".split()
)
FUNCTIONS = {"shuffle", "heappush", "heappop", "heapify", "insort"}
INLINE = {"<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"}
LEETCODE_IMPORTS = "typing collections itertools functools copy heapq".split()
KINDS = [(list, "list"), (tuple, "tuple"), (dict, "map"), ((set, frozenset), "set"), (collections.deque, "list")]
NOTHING = object()


class Recorder:
    """Writes the records, and stops the tracing when there are too many."""

    def __init__(self) -> None:
        self.file = open(os.dup(1), "w", encoding="utf-8", errors="replace", newline="\n")
        os.dup2(2, 1)
        self.records: list[str] = []
        self.size = 0
        self.is_cut = False

    def flush(self) -> None:
        text = "\n".join(self.records) + "\n"
        self.size += len(text) + 5 * len(self.records)
        self.records.clear()
        self.file.write(text)
        heap.forget_garbage()
        if self.size > SETTINGS["size"] or time.monotonic() - STARTED > SETTINGS["seconds"] / 2:
            self.cut()

    def cut(self) -> None:
        sys.settrace(None)
        if not self.is_cut:
            self.is_cut = True
            emit("K")

    def finish(self, how: str, line: int = 0, text: str = "") -> NoReturn:
        emit(f"X\t{how}\t{line}\t{json.dumps(text[:500], ensure_ascii=False)}\n")
        self.file.write("\n".join(self.records))
        self.file.flush()
        os._exit(0)


class Heap:
    """Numbers the containers, and records each when it is first seen and when it changes."""

    def __init__(self) -> None:
        # Holding a container keeps its id from being used again.
        self.known: dict[int, tuple[str, Any, list[Any]]] = {}
        self.count = self.kept = 0
        self.most_items: int | None = SETTINGS["items"]

    def items(self, value: Any) -> tuple[str, list[Any]] | None:
        """Its kind and its items. The program's own classes may fail when they are looked at."""
        try:
            return self.look_into(value)
        except Exception:
            return None

    def look_into(self, value: Any) -> tuple[str, list[Any]] | None:
        for types, kind in KINDS:
            if isinstance(value, types):  # type: ignore[arg-type]
                items = chain.from_iterable(value.items()) if kind == "map" else value
                return kind, list(islice(items, self.most_items))
        if type(value).__name__ in ("ndarray", "array", "bytearray") and getattr(value, "ndim", None) != 0:
            start = value[: self.most_items]
            return "list", start.tolist() if hasattr(start, "tolist") else list(start)
        if type(value).__module__ == "__main__":
            slots = {name: getattr(value, name, None) for name in getattr(type(value), "__slots__", ())}
            fields = {**vars(type(value)), **slots, **getattr(value, "__dict__", {})}
            pairs = (pair for pair in fields.items() if pair[0][:2] != "__" and is_data(pair[1]))
            return "record", list(chain.from_iterable(pairs))
        return None

    def text(self, value: Any, depth: int = 0) -> str:
        if type(value) is int:
            return str(value) if value.bit_length() < 200 else "…"
        known = self.known.get(id(value))
        if known:
            return known[0]
        if isinstance(value, str):
            return json.dumps(value[:700], ensure_ascii=False)
        if value is None or isinstance(value, (int, float)) or is_numpy_number(value):
            return str(value)
        found = self.items(value) if depth < 8 else None
        if not found:
            return f"<{type(value).__name__}>"
        self.count += 1
        name = f"#{self.count}"
        self.record(name, value, found, "", depth)
        return name

    def record(self, name: str, value: Any, found: tuple[str, list[Any]], written: str, depth: int) -> None:
        self.known[id(value)] = (name, value, found[1])
        items = [self.text(item, depth + 1) for item in found[1]]
        emit("\t".join(["O", name, found[0], written, *items]))
        if len(items) > 100:
            recorder.flush()

    def refresh(self, value: Any, depth: int, written: str = "") -> None:
        """Records what has changed in `value`, and down to `depth` below it."""
        known = self.known.get(id(value))
        # A table of this size is no board, and would be recorded whole at each change.
        if not known or len(known[2]) >= SETTINGS["items"] // (1 if isinstance(value, list) else 3):
            return
        found = self.items(value)
        if not found:
            return
        items = found[1]
        if written or len(items) != len(known[2]) or not all(map(is_, items, known[2])):
            self.record(known[0], value, found, written, 0)
        for item in items if depth else ():
            self.refresh(item, depth - 1)

    def forget_garbage(self) -> None:
        if len(self.known) > 2 * self.kept + 20_000:
            for key in list(self.known):
                if sys.getrefcount(self.known[key][1]) <= 2:
                    del self.known[key]
            self.kept = len(self.known)


def is_numpy_number(value: Any) -> bool:
    return type(value).__module__ == "numpy" and getattr(value, "shape", None) == ()


def is_data(value: Any) -> bool:
    return not callable(value) and not isinstance(value, (ModuleType, property, staticmethod, classmethod))


class Statement:
    """What the statements that start on one line can change."""

    def __init__(self, line: int) -> None:
        self.line = line
        self.loop_end = 0
        self.names: list[str] = []
        # A container, how far below it the change lies, and the index if that is stored to.
        self.targets: list[tuple[CodeType, int, CodeType | None]] = []

    def study(self, node: ast.AST) -> None:
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            self.names.append(node.id)
        elif isinstance(node, (ast.Subscript, ast.Attribute)) and not isinstance(node.ctx, ast.Load):
            self.add_target(node.value, getattr(node, "slice", None))
        elif isinstance(node, ast.AugAssign):
            self.add_target(node.target, None)
        elif isinstance(node, ast.Call):
            name = getattr(node.func, "attr", None) or getattr(node.func, "id", None)
            if name in FUNCTIONS and node.args:
                self.add_target(node.args[0], None)
            elif name in METHODS and isinstance(node.func, ast.Attribute):
                self.add_target(node.func.value, None)

    def add_target(self, node: ast.expr, index: ast.expr | None) -> None:
        depth = 0
        while not is_made_of(node, ast.Attribute) and isinstance(node, (ast.Subscript, ast.Attribute)):
            node, depth, index = node.value, depth + 1, None
        if is_made_of(node, ast.Attribute):
            index = getattr(index, "value") if type(index).__name__ == "Index" else index
            is_plain = index and is_made_of(index, ast.Attribute, ast.Constant, ast.BinOp, ast.operator)
            self.targets.append((compiled(node), depth, compiled(index) if index and is_plain else None))


def is_made_of(node: ast.AST, *types: type) -> bool:
    return all(isinstance(part, (ast.Name, ast.expr_context, *types)) for part in ast.walk(node))


def compiled(node: ast.expr) -> CodeType:
    loaded = copy.copy(node)
    setattr(loaded, "ctx", ast.Load())
    code: CodeType = compile(ast.Expression(loaded), "<tracer>", "eval")
    return code


def own_parts(node: ast.AST) -> Iterator[ast.AST]:
    """A statement, without the statements in it and the variables of its comprehensions."""
    yield node
    for child in ast.iter_child_nodes(node):
        is_inner = isinstance(node, ast.comprehension) and child is node.target
        if not is_inner and not isinstance(child, (ast.stmt, ast.excepthandler)):
            yield from own_parts(child)


def study(tree: ast.Module) -> None:
    for node in ast.walk(tree):
        if isinstance(node, ast.stmt):
            statement = statements.setdefault(node.lineno, Statement(node.lineno))
            if isinstance(node, ast.For):
                statement.loop_end = node.body[-1].end_lineno or 0
            for part in own_parts(node):
                statement.study(part)
                statements.setdefault(getattr(part, "lineno", node.lineno), statement)


class Call:
    """A call of one of the program's functions, or the top level of its file."""

    count = 0

    def __init__(self, frame: FrameType) -> None:
        self.frame: FrameType | None = frame
        self.code = frame.f_code
        self.statement = Statement(0)
        self.line = 0
        self.values: dict[str, Any] = {}
        self.scope = 0
        if self.code.co_name != "<module>":
            self.scope = Call.count = Call.count + 1
            emit(f"C\t{self.code.co_name}\t{self.code.co_firstlineno}")

    def take_arguments(self, frame: FrameType) -> None:
        variables = frame.f_locals
        for name in self.code.co_varnames[: self.code.co_argcount + self.code.co_kwonlyargcount]:
            self.assign(name, variables.get(name))

    def assign(self, name: str, value: Any, is_certain: bool = True) -> None:
        if is_certain or self.values.get(name, NOTHING) is not value:
            self.values[name] = value
            if type(value) is int and -1000 < value < 1000:
                emit(f"V\t{self.scope}\t{name}\t{value}")
            elif is_data(value):
                emit(f"V\t{self.scope}\t{name}\t{heap.text(value)}")

    def settle(self, frame: FrameType, has_run: bool) -> None:
        """Records what the current statement has changed, all of it or so far."""
        variables = frame.f_locals
        for name in self.statement.names:
            owner, value = self, variables.get(name, NOTHING)
            if value is NOTHING:
                owner, value = stack[0], frame.f_globals.get(name, NOTHING)
            elif name in self.code.co_freevars:
                owner = next((it for it in reversed(stack) if name in it.code.co_cellvars), self)
            if value is not NOTHING:
                owner.assign(name, value, has_run)
        is_first = has_run
        for container, depth, index in self.statement.targets:
            leaves[self.code.co_firstlineno] = -1
            try:
                value = eval(container, frame.f_globals, variables)
                written = eval(index, frame.f_globals, variables) if index and is_first else None
            except Exception:
                continue
            is_first = is_first and index is None
            heap.refresh(value, depth, str(written) if type(written) is int else "")

    def trace(self, frame: FrameType, event: str, arg: Any) -> Any:
        before = self.statement
        if event == "line":
            line = frame.f_lineno
            statement = statements.get(line, before)
            # A statement of several lines is reported at each of them.
            if statement is not before or line == self.line:
                if before.names or before.targets:
                    self.settle(frame, not before.loop_end or before.line <= line <= before.loop_end)
                emit(str(statement.line))
                if len(records) > 4000:
                    recorder.flush()
            self.statement, self.line = statement, line
        elif event == "return":
            if before.names or before.targets:
                self.settle(frame, not before.loop_end and not self.code.co_flags & inspect.CO_GENERATOR)
            if self.scope:
                is_yield = arg is not None and self.code.co_flags & inspect.CO_GENERATOR
                emit(f"{'Y' if is_yield else 'R'}\t{frame.f_lineno}\t{heap.text(arg)}")
                stack.pop().frame = None
        elif event == "exception":
            self.settle(frame, False)
            self.statement = Statement(before.line)
            if arg[1] is not thrown[0]:
                thrown[0] = arg[1]
                emit("T")
        return frame.f_trace


def on_call(frame: FrameType, _event: str, _arg: Any) -> Any:
    code = frame.f_code
    if code.co_name in INLINE or code.co_filename != PATH or recorder.is_cut:
        return None
    if not code.co_flags & inspect.CO_OPTIMIZED and code.co_name != "<module>":
        return None
    if stack and stack[-1].frame:
        caller = stack[-1]
        leaves[caller.code.co_firstlineno] = -1
        if caller.frame and (caller.statement.names or caller.statement.targets):
            caller.settle(caller.frame, False)
    call = getattr(frame.f_trace, "__self__", None)
    if call:
        call.frame = frame
        emit(f"G\t{call.scope}\t{frame.f_lineno}")
    else:
        call = Call(frame)
        call.take_arguments(frame)
    stack.append(call)
    if len(records) > 4000:
        recorder.flush()
    calls = leaves.get(code.co_firstlineno, 0)
    if calls >= 0:
        leaves[code.co_firstlineno] = calls + 1
        frame.f_trace_lines = calls < 1000 or recorder.size < SETTINGS["size"] / 3
    return call.trace


def own_frames(frame: FrameType | None) -> list[tuple[FrameType, int]]:
    """The program's frames, from the outermost to `frame`, each with its line."""
    frames = traceback.walk_stack(frame) if frame else ()
    return [it for it in frames if it[0].f_code.co_filename == PATH][::-1]


def stop(how: str, frames: list[tuple[FrameType, int]], text: str = "", is_recorded: bool = False) -> NoReturn:
    """Ends the run. Where the records have not come as far as `frames`, it adds them."""
    sys.settrace(None)
    if not is_recorded:
        recorder.cut()
        heap.known.clear()
        for frame, line in frames[-100:]:
            call = Call(frame)
            call.take_arguments(frame)
            emit(str(line))
            for name, value in list(frame.f_locals.items()):
                if str(name).isidentifier() and name[:2] != "__":
                    call.assign(name, value, False)
    recorder.finish(how, frames[-1][1] if frames else 0, text)


class Output(io.RawIOBase):
    size = lines = 0

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        frame: FrameType | None = sys._getframe()
        while frame and frame.f_code.co_filename != PATH:
            frame = frame.f_back
        text = str(data, "utf-8", "replace")
        self.size += len(data)
        self.lines += text.count("\n")
        if self.size > SETTINGS["bytes"] or self.lines > SETTINGS["lines"]:
            stop("flood", own_frames(frame))
        emit(f"P\t{frame.f_lineno if frame else 0}\t{json.dumps(text, ensure_ascii=False)}")
        if len(records) > 4000:
            recorder.flush()
        return len(data)


class Input(io.RawIOBase):
    def readable(self) -> bool:
        return True

    def readinto(self, _buffer: Any) -> int:
        stop("input", own_frames(sys._getframe()), is_recorded=True)


def open_file(file: Any, *arguments: Any, **named: Any) -> Any:
    return sys.stdin if file in (0, "/dev/stdin") else io.open(file, *arguments, **named)


def entry(tree: ast.Module, names: dict[str, Any]) -> Callable[[Any], Any] | None:
    """The function that a site such as LeetCode would call with the puzzle, unless it has run."""
    topic = "queen" if isinstance(SETTINGS["puzzle"], int) else "sudoku"
    used = {getattr(node, "attr", None) or getattr(node, "id", None) for node in ast.walk(tree)}
    found = []
    for outer in tree.body:
        owner = outer.name if isinstance(outer, ast.ClassDef) else None
        for node in outer.body if isinstance(outer, ast.ClassDef) else [outer]:
            if isinstance(node, ast.FunctionDef):
                required = [it.arg for it in node.args.args[: len(node.args.args) - len(node.args.defaults)]]
                required = [name for name in required if name not in ("self", "cls")]
                is_named = topic in node.name.lower() and not node.name.lower().startswith(("is", "print"))
                if len(required) == 1 and (is_named or owner == "Solution" and node.name not in used):
                    rank = (not is_named, not node.name.startswith("solve"), node.name in used, node.lineno)
                    found.append((rank, owner, node.name))
    # Setting up may take a few calls. Any more, and the program has done its own search.
    if not found or Call.count > 20 or any(rank[-1] in leaves for rank, _, _ in found):
        return None
    _, owner, name = min(found)
    return lambda puzzle: (getattr(names[owner](), name) if owner else names[name])(puzzle)


def call_entry(function: Callable[[Any], Any], source: str) -> None:
    puzzle = SETTINGS["puzzle"]
    if isinstance(puzzle, list) and ('"."' in source or "'.'" in source):
        puzzle = [[str(value or ".") for value in row] for row in puzzle]
    result = function(puzzle)
    result = list(result) if inspect.isgenerator(result) else result
    sys.settrace(None)
    heap.known.clear()
    heap.most_items = None
    emit(f"E\t{heap.text(puzzle if isinstance(puzzle, list) and not isinstance(result, list) else result)}")


def run() -> None:
    try:
        with tokenize.open(PATH) as file:
            source = file.read()
        tree = ast.parse(source, PATH)
        code = compile(tree, PATH, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        recorder.finish("syntax", getattr(error, "lineno", None) or 0, f"{type(error).__name__}: {getattr(error, 'msg', error)}")
    emit(f"S\t{json.dumps(source, ensure_ascii=False)}")
    study(tree)
    if any(isinstance(node, ast.ClassDef) and node.name == "Solution" for node in tree.body):
        for module in map(importlib.import_module, LEETCODE_IMPORTS):
            offered = {name: getattr(module, name) for name in dir(module) if name[0] != "_"}
            vars(builtins).update({**offered, module.__name__: module, **vars(builtins)})
    program = sys.modules["__main__"] = ModuleType("__main__")
    program.__file__ = PATH
    sys.argv[:] = [sys.argv[1], *sys.argv[3:]]
    sys.path.insert(0, os.path.dirname(PATH))
    sys.stdin = io.TextIOWrapper(io.BufferedReader(Input()))
    builtins.open = open_file
    output = sys.stdout = io.TextIOWrapper(Output(), "utf-8", line_buffering=True)  # type: ignore
    # The tracer's own calls must not use up the program's.
    sys.setrecursionlimit(sys.getrecursionlimit() + 40)
    status = ""
    threading.settrace(on_call)
    sys.settrace(on_call)
    try:
        exec(code, vars(program))
        for thread in threading.enumerate():
            if not thread.daemon and thread is not threading.current_thread():
                thread.join()
        function = entry(tree, vars(program))
        if function:
            call_entry(function, source)
    except SystemExit as error:
        status = str(error.code or "")
    except BaseException as error:
        is_recorded = sys.gettrace() is not None and error is thrown[0]
        sys.settrace(None)
        output.flush()
        frames = [it for it in traceback.walk_tb(error.__traceback__) if it[0].f_code.co_filename == PATH]
        stop("crash", frames, f"{type(error).__name__}: {error}".rstrip(": "), is_recorded)
    sys.settrace(None)
    # As at a real exit, so that the files which it left open are written.
    atexit._run_exitfuncs()
    heap.known.clear()
    stack.clear()
    vars(program).clear()
    gc.collect()
    if not output.closed:
        output.flush()
    recorder.finish("end", 0, status)


def keep_time() -> None:
    signal.signal(signal.SIGINT, lambda _number, frame: stop("time", own_frames(frame)))
    main = threading.get_ident()
    # Only a real signal ends a sleep.
    wake = (lambda: signal.pthread_kill(main, signal.SIGINT)) if os.name == "posix" else _thread.interrupt_main
    timer = threading.Timer(SETTINGS["seconds"], wake)
    timer.daemon = True
    timer.start()


recorder = Recorder()
records = recorder.records
emit = records.append
heap = Heap()
statements: dict[int, Statement] = {}
stack: list[Call] = []
thrown: list[Any] = [None]
# By a function's line, how often it was called, or -1 once it has called or changed anything.
leaves: dict[int, int] = {}
# The program takes this module's name, and its globals must outlive that.
tracer = sys.modules["__main__"]
keep_time()
run()
