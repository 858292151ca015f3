"""One deflate block with its own Huffman codes (RFC 1951): its size in bits, and its bytes."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from heapq import heapify, heappop, heapreplace
from itertools import accumulate, groupby
from typing import NamedTuple

# Literals, the end mark, match lengths and distances share one numbering here.
END, DISTANCES, SYMBOLS = 256, 286, 316
SHORTEST_MATCH, LONGEST_MATCH = 3, 258
LONGEST_CODE = 15

_HEADER_ORDER = (16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15)
# The header's symbols for runs: the shortest run, and the extra bits that add to it.
_RUNS = {16: (3, 2), 17: (3, 3), 18: (11, 7)}


class Token(NamedTuple):
    symbol: int
    extra: int = 0
    extra_bits: int = 0


def _ranges(first: int, widths: list[int]) -> list[tuple[int, int]]:
    starts = accumulate((1 << width for width in widths), initial=first)
    return list(zip(starts, widths, strict=False))


_LENGTHS = [*_ranges(3, [max(0, n // 4 - 1) for n in range(28)]), (LONGEST_MATCH, 0)]
_DISTANCES = _ranges(1, [max(0, n // 2 - 1) for n in range(30)])


def _token(value: int, ranges: list[tuple[int, int]], first_symbol: int) -> Token:
    index = bisect_right(ranges, value, key=lambda each: each[0]) - 1
    start, width = ranges[index]
    return Token(first_symbol + index, value - start, width)


@lru_cache(LONGEST_MATCH)
def length_token(length: int) -> Token:
    return _token(length, _LENGTHS, END + 1)


@lru_cache(4096)
def distance_token(distance: int) -> Token:
    return _token(distance, _DISTANCES, DISTANCES)


@lru_cache(4096)
def huffman(counts: tuple[int, ...], longest: int) -> bytes:
    """The length of each symbol's code, or 0 for a symbol that is not used."""
    heap = [(count, 0, [symbol]) for symbol, count in enumerate(counts) if count]
    lengths = bytearray(len(counts))
    if len(heap) == 1:
        lengths[heap[0][2][0]] = 1
    heapify(heap)
    while len(heap) > 1:
        one, other = heappop(heap), heap[0]
        both = one[2] + other[2]
        heapreplace(heap, (one[0] + other[0], max(one[1], other[1]) + 1, both))
        for symbol in both:
            lengths[symbol] += 1
    if max(lengths) > longest:
        return huffman(tuple((count + 1) // 2 for count in counts), longest)
    return bytes(lengths)


def _codes(lengths: bytes) -> list[int]:
    """The canonical codes, with their bits in the order of the stream."""
    codes, code, previous = [0] * len(lengths), 0, 0
    for length, symbol in sorted((n, symbol) for symbol, n in enumerate(lengths) if n):
        code <<= length - previous
        codes[symbol] = int(f"{code:0{length}b}"[::-1], 2)
        code, previous = code + 1, length
    return codes


@lru_cache(1 << 14)
def _run(length: int, count: int, prices: bytes) -> tuple[Token, ...]:
    """A cheap way to list `count` equal lengths. The prices are of one length and of each run."""
    tokens = [Token(length)] if length else []
    count -= len(tokens)
    while count:
        # The cheapest by the length; the choice hardly matters beyond a run or two.
        options = [(float(prices[0]), 1, Token(length))]
        for symbol, (least, width) in _RUNS.items():
            is_legal = bool(tokens) if symbol == 16 else not length
            if is_legal and count >= least:
                taken = min(count, least + (1 << width) - 1)
                if 0 < count - taken < 3 and prices[0] * (count - taken) > prices[1] + 2:
                    taken = count - 3
                price = (prices[symbol - 15] + width) / taken
                options.append((price, taken, Token(symbol, taken - least, width)))
        _, taken, token = min(options)
        tokens.append(token)
        count -= taken
    return tuple(tokens)


class Header:
    """Lists the code lengths. `prices` guesses the bits of its 19 symbols, to choose the runs."""

    def __init__(self, lengths: bytes, prices: bytes) -> None:
        self.lengths, self.prices = lengths, prices
        self.literals = lengths[:DISTANCES].rstrip(b"\0")
        self.distances = lengths[DISTANCES:].rstrip(b"\0") or b"\0"
        self.tokens: list[Token] = []
        for length, run in groupby(self.literals + self.distances):
            self.tokens += _run(length, len([*run]), prices[length : length + 1] + prices[16:])
        counts, bits = [0] * 19, 17
        for symbol, _, width in self.tokens:
            counts[symbol] += 1
            bits += width
        self.own_lengths = own = huffman(tuple(counts), 7)
        self.listed = bytes([own[symbol] for symbol in _HEADER_ORDER]).rstrip(b"\0").ljust(4, b"\0")
        self.bits = bits + 3 * len(self.listed) + sum(map(int.__mul__, counts, own))


def write(header: Header, tokens: Sequence[Token]) -> bytes:
    """A whole stream of one block. The tokens include the end mark."""
    fields = [(0b101, 3), (len(header.literals) - 257, 5), (len(header.distances) - 1, 5)]
    fields += [(len(header.listed) - 4, 4), *((length, 3) for length in header.listed)]
    stream = size = 0
    for value, width in fields:
        stream |= value << size
        size += width
    main_codes = _codes(header.lengths[:DISTANCES]) + _codes(header.lengths[DISTANCES:])
    for part, lengths, codes in (
        (header.tokens, header.own_lengths, _codes(header.own_lengths)),
        (tokens, header.lengths, main_codes),
    ):
        for symbol, extra, width in part:
            stream |= (codes[symbol] | extra << lengths[symbol]) << size
            size += lengths[symbol] + width
    # Padding with ones makes a last byte that needs no escape.
    padding = -size % 8
    return (stream | ((1 << padding) - 1) << size).to_bytes((size + padding) // 8, "little")


def read_lengths(stream: bytes) -> bytes | None:
    """The code lengths of a valid stream's first block, if it has codes of its own."""
    rest = int.from_bytes(stream[:400], "little")

    def take(width: int) -> int:
        nonlocal rest
        rest, value = divmod(rest, 1 << width)
        return value

    if take(3) >> 1 != 2:
        return None
    literals, distances, listed = take(5) + 257, take(5) + 1, take(4) + 4
    own = bytearray(19)
    for symbol in _HEADER_ORDER[:listed]:
        own[symbol] = take(3)
    codes = _codes(bytes(own))
    lengths = b""
    while len(lengths) < literals + distances:
        symbol = next(s for s, n in enumerate(own) if n and rest % (1 << n) == codes[s])
        take(own[symbol])
        if symbol in _RUNS:
            least, width = _RUNS[symbol]
            lengths += (lengths[-1:] if symbol == 16 else b"\0") * (least + take(width))
        else:
            lengths += bytes([symbol])
    return (lengths[:literals].ljust(DISTANCES, b"\0") + lengths[literals:]).ljust(SYMBOLS, b"\0")
