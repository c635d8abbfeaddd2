"""Numbered rules, a blank line, and up to 200,000 characters of messages.

Every rule that rule 0 leads to must exist, and none of those may begin with itself.
Part two needs rules 8, 11, 31 and 42.
"""

from graphlib import CycleError, TopologicalSorter
from itertools import product
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import read_sections
from advent.year2020.day19 import LOOPS, Rules, parse

REAL_SIZE = Size(lines=(560, 620), characters=(16_000, 20_000))
MAX_CHARACTERS = 200_000


def check(text: str) -> None:
    """Refuse a malformed rule or message, a repeated number, and too much text."""
    above, below = read_sections(text, "the rules", "the messages")
    pattern = r'(\d+): ("[a-z]"|\d+(?: (?:\| )?\d+)*)'
    expected = """a rule like '4: 1 2 | 3' or '1: "a"'"""
    if len({int(line.match(pattern, expected)[0]) for line in above}) != len(above):
        raise InputError("two rules have the same number")
    messages = [line.match("([a-z]+)", "a message like 'abba'")[0] for line in below]
    if len(" ".join(messages)) > MAX_CHARACTERS:
        raise InputError(f"the messages have over {MAX_CHARACTERS:,} characters")


def check_grammar(rules: Rules) -> None:
    """Refuse rules that lead from rule 0 to a missing one, or to left recursion."""
    first_parts: dict[int, list[int]] = {}
    waiting = [0]
    while waiting:
        if (number := waiting.pop()) not in rules:
            raise InputError(f"there is no rule {number}")
        if number not in first_parts and isinstance(rule := rules[number], list):
            first_parts[number] = [sequence[0] for sequence in rule]
            waiting += [part for sequence in rule for part in sequence]
    try:
        TopologicalSorter(first_parts).prepare()
    except CycleError as cycle:
        raise InputError(f"rule {cycle.args[1][0]} can begin with itself") from None


def check_part1(text: str) -> None:
    """Refuse rules that can't be followed."""
    check_grammar(parse(text).rules)


def check_part2(text: str) -> None:
    """Refuse rules that can't be followed once the loops are in."""
    rules = parse(text).rules
    if not rules.keys() >= {8, 11, 31, 42}:
        raise InputError("part two needs rules 8, 11, 31 and 42")
    check_grammar(rules | LOOPS)


Words = frozenset[str]  # all that one rule matches


def split_words(random: Random, words: Words) -> list[list[Words]]:
    """Return a choice that matches some words, split by their first or last letter."""
    way = random.choice([1, -1])
    choice = []
    for letter in random.sample("ab", 2):
        if rests := {
            word[::way][1:][::way] for word in words if word[::way][0] == letter
        }:
            sequence = [frozenset(letter), frozenset(rests)]
            choice.append([part for part in sequence[::way] if part != {""}])
    return choice


def random_rules(random: Random, heads: Words, tails: Words) -> list[str]:
    """Return shuffled rules, in which 42 matches the heads and 31 the tails."""
    bodies: dict[Words, list[list[Words]]] = {}
    waiting = [heads, tails]
    while waiting:
        if (words := waiting.pop()) not in bodies:
            bodies[words] = split_words(random, words)
            waiting += [part for sequence in bodies[words] for part in sequence]
    free = sorted(set(range(len(bodies) + 3)) - {0, 8, 11, 31, 42})
    others = [words for words in bodies if words not in (heads, tails)]
    numbers = dict(zip(others, random.sample(free, len(others)), strict=True))
    numbers |= {heads: 42, tails: 31}
    lines = ["0: 8 11", "8: 42", "11: 42 31"]
    for words, choice in bodies.items():
        body = " | ".join(" ".join(str(numbers[p]) for p in parts) for parts in choice)
        is_letter = words in ({"a"}, {"b"})
        lines.append(f"{numbers[words]}: " + (f'"{min(words)}"' if is_letter else body))
    return random.sample(lines, len(lines))


def generate(random: Random, scale: float) -> str:
    """Return rules where 42 and 31 share out the words of 8 letters, and messages."""
    blocks = random.sample(list(map("".join, product("ab", repeat=8))), 256)
    heads, tails = blocks[:128], blocks[128:]
    messages = []
    for _ in range(max(6, round(450 * scale))):
        length = random.choices(range(3, 12), [49, 14, 16, 10, 5, 3, 1, 1, 1])[0]
        last = random.randint(1, (length - 1) // 2)
        message = random.choices(heads, k=length - last) + random.choices(tails, k=last)
        if random.random() < 0.25:
            message[random.randrange(length)] = random.choice(blocks)
        messages.append("".join(message))
    rules = random_rules(random, frozenset(heads), frozenset(tails))
    return "\n".join([*rules, "", *messages])
