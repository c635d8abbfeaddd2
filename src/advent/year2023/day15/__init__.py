r"""Hash strings to a byte, and keep each box's lenses in a dictionary.

The hash starts at 0, and each character $c$ takes it from $h$ to
$17(h + c) \bmod 256$. Part one sums it over the steps. A Python `dict` orders its keys
as a box orders its lenses: a new key goes last, an overwritten key stays where it is,
and a deletion closes the gap. Part two plays the steps on 256 of them.

**Cost.** Linear in the length of the input.
"""

Box = dict[str, int]  # label -> focal length, from the front of the box to the back


def parse(text: str) -> list[str]:
    """Return the steps as they are written."""
    return text.replace("\n", "").split(",")


def hash_of(word: str) -> int:
    """Return the puzzle's hash of a string, from 0 to 255."""
    value = 0
    for character in word:
        value = (value + ord(character)) * 17 % 256
    return value


def part1(steps: list[str]) -> int:
    """Return the sum of the steps' hashes."""
    return sum(map(hash_of, steps))


def fill_boxes(steps: list[str]) -> list[Box]:
    """Return the 256 boxes after all the steps."""
    boxes: list[Box] = [{} for _ in range(256)]
    for step in steps:
        label, _, focal_length = step.rstrip("-").partition("=")
        box = boxes[hash_of(label)]
        if focal_length:
            box[label] = int(focal_length)
        else:
            box.pop(label, None)
    return boxes


def focusing_power(number: int, box: Box) -> int:
    """Return the total power of the lenses in the box with a given number."""
    slots = enumerate(box.values(), 1)
    return sum((number + 1) * slot * focal_length for slot, focal_length in slots)


def part2(steps: list[str]) -> int:
    """Return the total focusing power of the lenses that are left."""
    boxes = fill_boxes(steps)
    return sum(focusing_power(number, box) for number, box in enumerate(boxes))
