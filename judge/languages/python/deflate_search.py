"""Searches for a deflate stream that makes a short string literal.

Compressors take the best codes for the data. In a stream this small the header that lists the
codes is a sixth of the whole, and a byte that needs an escape counts twice, so other codes win.
"""

from collections.abc import Callable
from random import Random

from judge.languages.python.deflate_format import (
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
    write,
)

_NEAREST_MATCHES = 24
_CHANGES_A_ROUND = 40
_FIRST_PRICES = bytes([3] * 16 + [4] * 3)
_LITERALS = [Token(symbol) for symbol in range(END + 1)]
_LENGTHS = [length_token(max(n, SHORTEST_MATCH)) for n in range(LONGEST_MATCH + 1)]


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


class Block:
    """A text as tokens, with codes for them."""

    def __init__(self, tokens: list[Token], prices: bytes) -> None:
        self.tokens = tokens
        self.counts = counts = [0] * SYMBOLS
        self.extra_bits = 0
        for symbol, _, width in tokens:
            counts[symbol] += 1
            self.extra_bits += width
        parts = (counts[:DISTANCES], counts[DISTANCES:])
        self.header = Header(b"".join(huffman(tuple(it), LONGEST_CODE) for it in parts), prices)
        self.bits = self.bits_with(self.header)

    def bits_with(self, header: Header) -> int:
        return header.bits + self.extra_bits + sum(map(int.__mul__, self.counts, header.lengths))


class StreamSearch:
    """Holds the best stream so far for one text. `start` it, then `improve` it for any time."""

    def __init__(self, text: bytes, measure: Callable[[bytes], int], rng: Random) -> None:
        self.text, self.measure, self.rng = text, measure, rng
        self.matches = _matches(text)
        self.block: Block | None = None
        self.stream = b""
        self.size = 1 << 30
        self.fewest_bits = 1 << 30

    def start(self, lengths: bytes) -> None:
        """Tries the codes that a compressor chose."""
        block = self._block(lengths, _FIRST_PRICES)
        if self.block is None or block.bits < self.block.bits:
            self.block = block
        self._note(block)

    def improve(self) -> None:
        """One round: other tokens for the present codes, then other codes for those tokens."""
        assert self.block is not None
        header = self.block.header
        lengths = bytearray(header.lengths)
        # A symbol that is seldom used may cost more in the header than it saves, or the reverse.
        rare = [s for s in range(END + 1, SYMBOLS) if 0 < self.block.counts[s] < 4]
        if rare and self.rng.random() < 0.5:
            lengths[self.rng.choice(rare)] = 99
        elif self.rng.random() < 0.6:
            near = [s for s in range(END + 1, SYMBOLS) if any(lengths[s - 1 : s + 2])]
            lengths[self.rng.choice(near)] = self.rng.randint(1, 4)
        block = self._block(bytes(lengths), header.prices, header)
        if block.bits > self.block.bits + 8:
            return
        self._note(block)
        for _ in range(_CHANGES_A_ROUND):
            changed = self._changed(block)
            if changed and self._accepts((bits := block.bits_with(changed)) - block.bits, 0.35):
                block.header, block.bits = changed, bits
                self._note(block)
        if self._accepts(block.bits - self.block.bits, 1):
            self.block = block

    def _accepts(self, loss: int, temperature: float) -> bool:
        return loss <= temperature * self.rng.expovariate(1)

    def _note(self, block: Block) -> None:
        self.fewest_bits = min(self.fewest_bits, block.bits)
        if (block.bits + 7) // 8 < self.size:
            stream = write(block.header, block.tokens)
            if (size := self.measure(stream)) < self.size:
                self.stream, self.size = stream, size

    def _block(self, lengths: bytes, prices: bytes, known: Header | None = None) -> Block:
        block = Block(self._tokens(lengths), prices)
        if known and all(known.lengths[token.symbol] for token in block.tokens):
            bits = block.bits_with(known)
            if bits <= block.bits:
                block.header, block.bits = known, bits
        return block

    def _tokens(self, lengths: bytes) -> list[Token]:
        """The cheapest tokens under these codes. Chance settles ties, for other bytes each time."""
        text, chance = self.text, self.rng.random
        price = [(length or 12) + chance() / 64 for length in lengths]
        length_price = [price[symbol] + width for symbol, _, width in _LENGTHS]
        rest = [0.0] * (len(text) + 1)
        steps: list[tuple[int, Token] | None] = [None] * len(text)
        for at in reversed(range(len(text))):
            best = price[text[at]] + rest[at + 1]
            if matches := self.matches[at]:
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

    def _changed(self, block: Block) -> Header | None:
        """A nearby header whose codes are still complete, as inflaters demand."""
        rng, header = self.rng, block.header
        if rng.random() < 0.1:
            prices = bytearray(length or 7 for length in header.own_lengths)
            prices[rng.choice((0, 16, 16, 17))] = rng.choice((1, 3, 5, 30))
            return Header(header.lengths, bytes(prices))
        lengths, counts = bytearray(header.lengths), block.counts
        symbols = range(DISTANCES) if rng.random() < 0.8 else range(DISTANCES, SYMBOLS)
        coded = [symbol for symbol in symbols if lengths[symbol]]
        if len(coded) < 3:
            return None
        first = rng.choice(coded)
        length = lengths[first]

        def some(length: int, number: int, sign: int) -> list[int]:
            """Others of this length: for a longer code the rarest, for a shorter the commonest."""
            found = [symbol for symbol in coded if lengths[symbol] == length and symbol != first]
            return sorted(found, key=lambda it: sign * counts[it] + 2.5 * rng.random())[:number]

        # Each change is the first symbol's step, and the others that make up for it.
        step, others_length, number = rng.choice(
            [(1, length + 1, 1), (-1, length - 1, 1), (-1, length, 2), (1, length + 2, 2)]
        )
        others = some(others_length, number, -step)
        if len(others) < number:
            return None
        lengths[first] += step
        for other in others:
            lengths[other] -= step
        loss = step * (counts[first] - sum(counts[other] for other in others))
        if loss > 4 or not all(0 < lengths[it] <= LONGEST_CODE for it in (first, *others)):
            return None
        return Header(bytes(lengths), header.prices)
