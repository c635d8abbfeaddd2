"""One packet, followed only by zeros, in at most 100,000 hexadecimal digits.

Packets nest at most 220 deep. Part two needs two operands for a comparison, at least
one for any other operator, and a result of at most 10,000 bits.
"""

from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import read_line
from advent.year2021.day16 import LITERAL, Packet, parse, part2, to_binary

REAL_SIZE = Size(lines=(1, 1), characters=(1300, 1400))
SHRINKS = False  # Lengths and counts are written inside the packets.
MAX_DEPTH = 220  # inside Python's recursion limit, at three calls a level
MAX_BITS = 10_000  # Python refuses to print much longer numbers.
CUT_SHORT = "the input ends inside a packet (is this all of it?)"


def skip(bits: str, at: int, operators: list[tuple[int, int]], depth: int = 1) -> int:
    """Return where a packet ends, and list its operators' types and operand counts."""
    if depth > MAX_DEPTH:
        raise InputError(f"the packets are nested more than {MAX_DEPTH} deep")
    if bits.startswith("100", at + 3):
        at += 11
        while bits.startswith("1", at - 5):
            at += 5
        if at > len(bits):
            raise InputError(CUT_SHORT)
        return at
    counted = bits.startswith("1", at + 6)
    if (body := at + (18 if counted else 22)) > len(bits):
        raise InputError(CUT_SHORT)
    type_id, size = int(bits[at + 3 : at + 6], 2), int(bits[at + 7 : body], 2)
    at, count = body, 0
    while (count if counted else at - body) < size:
        at, count = skip(bits, at, operators, depth + 1), count + 1
    if not counted and at > (end := body + size):
        raise InputError(f"a packet runs past the end of its parent, at bit {end}")
    operators.append((type_id, count))
    return at


def check(text: str) -> None:
    """Refuse anything but one whole packet and its padding."""
    line = read_line(text)
    line.match(r"[0-9A-Fa-f]{1,100000}", "at most 100,000 hexadecimal digits")
    bits = to_binary(line.text)
    if "1" in bits[skip(bits, 0, []) :]:
        raise InputError("expected only zeros after the outermost packet")


def check_part2(text: str) -> None:
    """Refuse an operator with the wrong number of operands, or an enormous result."""
    bits = to_binary(text.strip())
    operators: list[tuple[int, int]] = []
    skip(bits, 0, operators)
    for type_id, count in operators:
        if count == 0 or (type_id > LITERAL and count != 2):
            raise InputError(
                f"an operator of type {type_id} can't take {count} operands"
            )
    # No value has more bits than the packet that it comes from.
    if len(bits) > MAX_BITS and part2(parse(text)).bit_length() > MAX_BITS:
        raise InputError(f"the value has more than {MAX_BITS:,} bits")


def encode(packet: Packet) -> str:
    """Return a packet's bits. Operators of even version give a length, if it fits."""
    header = f"{packet.version:03b}{packet.type_id:03b}"
    if packet.type_id == LITERAL:
        *groups, last = map(to_binary, f"{packet.value:x}")
        return header + "".join("1" + group for group in groups) + "0" + last
    body = "".join(map(encode, packet.children))
    if packet.version % 2 or len(body) >= 2**15:
        return f"{header}1{len(packet.children):011b}{body}"
    return f"{header}0{len(body):015b}{body}"


def to_hex(bits: str) -> str:
    """Return some bits as hexadecimal digits, padded to whole bytes."""
    bits += "0" * (-len(bits) % 8)
    return f"{int(bits, 2):0{len(bits) // 4}X}"


def random_term(random: Random) -> Packet:
    """Return a small expression, whose value is under `2**40`."""

    def literal(*widths: int) -> Packet:
        value = random.getrandbits(random.choice(widths))
        return Packet(random.randrange(8), LITERAL, value, [])

    def operator(type_id: int, *children: Packet) -> Packet:
        return Packet(random.randrange(8), type_id, 0, list(children))

    def number() -> Packet:
        return literal(4, 8, 12, 16, 24, 36)

    kind, count = random.randrange(8), random.randint(1, 5)
    if kind == 1:
        term = operator(kind, *(literal(8) for _ in range(count)))
    elif kind < LITERAL:
        term = operator(kind, *(number() for _ in range(count)))
    elif kind == LITERAL:
        term = number()
        for _ in range(random.choice([0, 0, 0, 3, 20])):
            term = operator(random.randrange(4), term)
    else:
        left = number()
        right = random.choice([left, number(), operator(0, literal(4), literal(4))])
        term = operator(1, *random.sample([number(), operator(kind, left, right)], 2))
    return term


def generate(random: Random, scale: float) -> str:
    """Return a sum of about fifty terms, which between them use every operator."""
    terms: list[Packet] = []
    length = 0
    while (length < 5250 * scale or len(terms) < 2) and len(terms) < 2**11 - 1:
        terms.append(random_term(random))
        length += len(encode(terms[-1]))
    return to_hex(encode(Packet(random.randrange(8), 0, 0, terms)))
