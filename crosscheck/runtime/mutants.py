# Put into a Python program with all its mutants. mutation/schemata.hpp describes the file.
import atexit as _crosscheck_atexit
import os as _crosscheck_os

_crosscheck_file = _crosscheck_os.open(".mutants", _crosscheck_os.O_RDWR)
_crosscheck_bytes = bytearray(_crosscheck_os.read(_crosscheck_file, 1 << 20))
_crosscheck_state = memoryview(_crosscheck_bytes).cast("q").tolist()


@_crosscheck_atexit.register
def _crosscheck_save() -> None:
    numbers = memoryview(_crosscheck_bytes).cast("q")
    for place in _crosscheck_places:
        numbers[place] = _crosscheck_state[place]
    _crosscheck_os.pwrite(_crosscheck_file, _crosscheck_bytes, 0)


_crosscheck_places = range(0, len(_crosscheck_state), 2)


def _crosscheck_at(site: int) -> int:
    state = _crosscheck_state
    state[0] -= 1
    if state[0] < 0:
        _crosscheck_save()
        _crosscheck_os._exit(1)
    state[2 * site + 2] += 1
    return state[2 * site + 1]
