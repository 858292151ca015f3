"""Searches for a deflate stream that makes a short string literal.

Compressors take the best codes for the data. In a stream this small the header that lists the
codes is a sixth of the whole, and a byte that needs an escape counts twice, so other codes win.
"""

from collections.abc import Callable
from functools import lru_cache
from operator import mul
from random import Random

from judge.shave.python.deflate_format import (
    DISTANCES,
    END,
    LONGEST_CODE,
    LONGEST_MATCH,
    SHORTEST_MATCH,
    SYMBOLS,
    Header,
    Token,
    distance_token,
    huffman,
    length_token,
    read_lengths,
    write,
)

_NEAREST_MATCHES = 24
_CHANGES_A_ROUND = 16
# A change that loses more bits than this is not worked on.
_HOPELESS = 8
# The mean loss in bits that is accepted of a change of codes, and of a whole round.
_CHANGE_SLACK, _ROUND_SLACK = 0.5, 1.0
_FIRST_PRICES = [bytes([n] * 16 + [m, 4, 4]) for n, m in ((3, 4), (3, 30), (1, 4))]
_ALPHABETS = (range(DISTANCES), range(DISTANCES, SYMBOLS))
_LITERALS = [Token(symbol) for symbol in range(END + 1)]
_LENGTHS = [length_token(max(n, SHORTEST_MATCH)) for n in range(LONGEST_MATCH + 1)]


@lru_cache(2)
def _matches(text: bytes) -> list[list[tuple[Token, int]]]:
    """For each position, the distances at which its text was seen, and for how many bytes."""
    seen: dict[bytes, list[int]] = {}
    earlier = []
    for at in range(len(text)):
        places = seen.setdefault(text[at : at + SHORTEST_MATCH], [])
        earlier.append(places[-_NEAREST_MATCHES:])
        places.append(at)
    found = []
    following: dict[int, int] = {}
    for at in reversed(range(len(text))):
        here = {}
        for place in earlier[at]:
            length = following.get(at - place, SHORTEST_MATCH - 1) + 1
            here[at - place] = min(length, LONGEST_MATCH)
        found.append([(distance_token(distance), length) for distance, length in here.items()])
        following = here
    return found[::-1]


def _tokens(text: bytes, lengths: bytes, rng: Random) -> list[Token]:
    """The cheapest tokens under these codes. Chance settles ties, for other bytes each time."""
    all_matches, chance = _matches(text), rng.random
    price = [(length or 11) + chance() / 64 for length in lengths]
    length_price = [price[symbol] + width for symbol, _, width in _LENGTHS]
    rest = [0.0] * (len(text) + 1)
    steps: list[tuple[int, Token] | None] = [None] * len(text)
    for at in reversed(range(len(text))):
        best = price[text[at]] + rest[at + 1]
        if matches := all_matches[at]:
            covered = SHORTEST_MATCH
            priced = [(price[far[0]] + far[2] + chance() / 8, n, far) for far, n in matches]
            for distance_price, longest, distance in sorted(priced):
                while covered <= longest:
                    total = distance_price + length_price[covered] + rest[at + covered]
                    if total < best:
                        best, steps[at] = total, (covered, distance)
                    covered += 1
        rest[at] = best - chance() / 16 * bool(steps[at])
    tokens: list[Token] = []
    at = 0
    while at < len(text):
        if step := steps[at]:
            tokens += _LENGTHS[step[0]], step[1]
            at += step[0]
        else:
            tokens.append(_LITERALS[text[at]])
            at += 1
    return [*tokens, _LITERALS[END]]


def _complete(
    lengths: bytearray, counts: list[int], alphabet: range, kept: int, rng: Random
) -> bool:
    """Changes other lengths than `kept` until no code is left over, as inflaters demand."""
    coded = [symbol for symbol in alphabet if lengths[symbol]]
    whole = 1 << LONGEST_CODE
    room = whole - sum([whole >> lengths[symbol] for symbol in coded])
    for _ in range(8):
        if not room:
            break
        step = 1 if room < 0 else -1
        best, chosen = float("inf"), None
        for symbol in coded:
            length = lengths[symbol]
            share = whole >> max(length, length + step)
            if share <= abs(room) and symbol != kept and 0 < length + step <= LONGEST_CODE:
                # Breaking a run of equal lengths costs bits in the header.
                is_in_run = lengths[symbol - 1] == length == lengths[(symbol + 1) % SYMBOLS]
                loss = step * counts[symbol] + 2 * is_in_run + 2 * rng.random()
                if loss / share < best:
                    best, chosen = loss / share, (symbol, share)
        if chosen is None:
            break
        lengths[chosen[0]] += step
        room += step * chosen[1]
    return not room or (alphabet.start == DISTANCES and sum(lengths[DISTANCES:]) < 2)


class _Block:
    """A text as tokens, with codes for them."""

    def __init__(self, text: bytes, tokens: list[Token], prices: bytes) -> None:
        self.text, self.tokens = text, tokens
        self.counts = counts = [0] * SYMBOLS
        self.extra_bits = 0
        for symbol, _, width in tokens:
            counts[symbol] += 1
            self.extra_bits += width
        parts = (counts[:DISTANCES], counts[DISTANCES:])
        self.header = Header(b"".join(huffman(tuple(it), LONGEST_CODE) for it in parts), prices)
        self.bits = self.header.bits + self.data_bits(self.header.lengths)

    def data_bits(self, lengths: bytes | bytearray) -> int:
        return self.extra_bits + sum(map(mul, self.counts, lengths))

    def offer(self, lengths: bytes | bytearray, prices: bytes, slack: float = 0) -> bool:
        """Takes these codes if they cost at most `slack` more bits."""
        data_bits = self.data_bits(lengths)
        header = Header(bytes(lengths), prices)
        if header.bits + data_bits > self.bits + slack:
            return False
        self.header, self.bits = header, header.bits + data_bits
        return True

    def adapt(self, known: bytes, prices: bytes, rng: Random) -> None:
        """Offers codes that suited other tokens, as they are and without their unused symbols."""
        fresh = self.header.lengths
        with_all = bytearray(old or new for old, new in zip(known, fresh, strict=True))
        trimmed = bytearray(new and old for old, new in zip(with_all, fresh, strict=True))
        for lengths in [with_all] if trimmed == with_all else [with_all, trimmed]:
            if all(_complete(lengths, self.counts, it, -1, rng) for it in _ALPHABETS):
                self.offer(lengths, prices)

    def vary(self, rng: Random, slack: float) -> bool:
        """Offers a nearby header."""
        lengths, prices = bytearray(self.header.lengths), self.header.prices
        if rng.random() < 0.1:
            other = bytearray(length or 7 for length in self.header.own_lengths)
            other[rng.choice((0, 16, 16, 17))] = rng.choice((1, 3, 5, 30))
            return self.offer(lengths, bytes(other), slack)
        beside = rng.choice([symbol for symbol, length in enumerate(lengths) if length])
        symbol = (beside + rng.choice((-1, 0, 0, 1))) % SYMBOLS
        if symbol != beside:
            length = lengths[beside]
        else:
            length = lengths[symbol] + rng.choice((-1, 1)) if self.counts[symbol] else 0
        if length == lengths[symbol] or not bool(self.counts[symbol]) <= length <= LONGEST_CODE:
            return False
        lengths[symbol] = length
        return (
            _complete(lengths, self.counts, _ALPHABETS[symbol >= DISTANCES], symbol, rng)
            and self.data_bits(lengths) <= self.bits - self.header.bits + _HOPELESS
            and self.offer(lengths, prices, slack)
        )


class StreamSearch:
    """Anneals from the compressors' streams for a text, and holds the best `stream` so far."""

    def __init__(
        self, text: bytes, streams: list[bytes], measure: Callable[[bytes], int], rng: Random
    ) -> None:
        self._measure, self._rng = measure, rng
        self.stream = min(streams, key=measure)
        self.size = measure(self.stream)
        starts = []
        for stream in streams:
            lengths = read_lengths(stream) or bytes([5] * SYMBOLS)
            starts.append(_Block(text, _tokens(text, lengths, rng), _FIRST_PRICES[0]))
            for prices in _FIRST_PRICES:
                starts[-1].adapt(lengths, prices, rng)
        self._block = min(starts, key=lambda block: block.bits)
        self.fewest_bits = self._block.bits
        self._note(self._block)

    def improve(self, text: bytes | None = None) -> bool:
        """Tries other tokens, or a similar text, then other codes. True if it goes on from them."""
        rng, present = self._rng, self._block
        lengths, prices = bytearray(present.header.lengths), present.header.prices
        if text is None:
            text = present.text
            # A rare symbol may cost more in the header than it saves, and a new one less.
            rare = [s for s in range(END + 1, SYMBOLS) if 0 < present.counts[s] < 4]
            if rare and rng.random() < 0.5:
                lengths[rng.choice(rare)] = 99
            elif rng.random() < 0.6:
                near = [s for s in range(END + 1, SYMBOLS) if any(lengths[s - 1 : s + 2])]
                lengths[rng.choice(near)] = rng.randint(1, 4)
        block = _Block(text, _tokens(text, bytes(lengths), rng), prices)
        block.adapt(present.header.lengths, prices, rng)
        if block.bits > present.bits + _HOPELESS:
            return False
        self._note(block)
        for _ in range(_CHANGES_A_ROUND):
            if block.vary(rng, rng.expovariate(1 / _CHANGE_SLACK)):
                self._note(block)
        if block.bits <= present.bits + rng.expovariate(1 / _ROUND_SLACK):
            self._block = block
        return self._block is block

    def _note(self, block: _Block) -> None:
        self.fewest_bits = min(self.fewest_bits, block.bits)
        if (block.bits + 7) // 8 < self.size:
            stream = write(block.header, block.tokens)
            if (size := self._measure(stream)) < self.size:
                self.stream, self.size = stream, size
