"""Splits a check into parts that can run on separate machines."""

import os
import re
import zlib

from judge.model.errors import JudgeError
from judge.workspace.entries import Stored


def read_shard(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,6})/([0-9]{1,6})", text)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise JudgeError(f"--shard takes K/N with K from 1 to N, as in 2/4, and not '{text}'.")
    return int(found[1]), int(found[2])


def in_shard(stored: Stored, shard: tuple[int, int]) -> bool:
    """Depends only on the path, so adding a solution never moves another to a different shard."""
    return zlib.crc32(os.fsencode(stored.relative)) % shard[1] == shard[0] - 1
