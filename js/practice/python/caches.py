"""`cache` and `lru_cache` for deep recursions.

Python's own are written in C, so each call through them uses the browser's small stack. A call from Python to
Python uses none of it.
"""

import functools
from collections.abc import Callable
from typing import Any

Function = Callable[..., Any]

BUILT_IN = {"cache": functools.cache, "lru_cache": functools.lru_cache}
# A cache with this much room is taken to have no limit.
ROOMY = 10_000


def cache(function: Function) -> Function:
    memo: dict[object, object] = {}

    @functools.wraps(function)
    def cached(*arguments: object, **options: object) -> object:
        key = (arguments, *options.items()) if options else arguments
        if key not in memo:
            memo[key] = function(*arguments, **options)
        return memo[key]

    cached.cache_clear = memo.clear
    cached.cache_info = lambda: functools._CacheInfo(0, len(memo), None, len(memo))
    return cached


def lru_cache(maxsize: int | Function | None = 128, typed: bool = False) -> Function:
    is_unlimited = maxsize is None or (isinstance(maxsize, int) and maxsize >= ROOMY)
    return cache if is_unlimited else BUILT_IN["lru_cache"](maxsize, typed)


def use_caches(is_deep: bool) -> dict[str, Function]:
    """Puts one kind or the other in `functools`, and returns them by name."""
    chosen = {"cache": cache, "lru_cache": lru_cache} if is_deep else BUILT_IN
    vars(functools).update(chosen)
    return chosen
