"""Count every chain reaction at once, with the dominator tree of the supports.

Removing brick $a$ brings down $b$ exactly when every chain of supports from the ground
to $b$ passes through $a$. The nearest such $a$ is the lowest common ancestor of $b$'s
supports in the tree built so far, and part two is the sum, over all bricks, of the
bricks between each and the root.

**Cost.** A step for each brick, and a climb of at most the tree's depth for each
further support that it has.
"""

from advent.year2023.day22 import GROUND, Pile, Supports


def dominator_tree(supports: Supports) -> list[int]:
    """Return each brick's parent: the nearest one whose removal brings it down."""
    parents = [GROUND]
    for meeting, *others in supports.values():
        for other in others:
            while meeting != other:
                if meeting > other:
                    meeting = parents[meeting]
                else:
                    other = parents[other]
        parents.append(meeting)
    return parents


def part2(pile: Pile) -> int:
    """Return the number of other bricks that fall, summed over each brick's removal."""
    threats = [0]
    for parent in dominator_tree(pile.supports)[1:]:
        threats.append(0 if parent == GROUND else threats[parent] + 1)
    return sum(threats)
