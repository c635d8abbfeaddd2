"""The source of a text adventure on any ship, and of the sample for day 25."""

from functools import reduce

from advent.year2019.assembler import assemble

DOORS = ("north", "east", "south", "west")
FLOOR = "Pressure-Sensitive Floor"

# (room, door, room): each passage also works backwards. The first room is the start.
PASSAGES = (
    ("Dock", "north", "Hall"),
    ("Hall", "west", "Pantry"),
    ("Hall", "north", "Loft"),
    ("Dock", "west", "Forge"),
    ("Hall", "east", "Security Checkpoint"),
    ("Security Checkpoint", "south", FLOOR),
)
# An item has a room, and either a weight or a way of doing harm.
ITEMS = {
    "kettle": ("Pantry", 512),
    "spoon": ("Hall", 8),
    "rope": ("Loft", 64),
    "anvil": ("Dock", 4096),
    "infinite loop": ("Loft", "spin"),
    "giant electromagnet": ("Pantry", "stick"),
    "molten lava": ("Forge", "stop"),
}
TARGET = 520

# A command is known by a hash of its letters. A room is the address of its record: four
# exits, and then the code that describes it. A held item is in room 1.
ENGINE = r"""
show:   add [room], 4, [t]
        jmp [t]
prompt: print "\nCommand?\n"
        mov 0, [hash]
read:   in [c]
        eq [c], 10, [t]
        jnz [t], obey
        mul [hash], 3, [hash]
        add [hash], [c], [hash]
        jmp read
move:   jnz [stuck], refuse
        load [room], [which], [to]
        jz [to], refuse
        eq [to], floor, [t]
        jnz [t], floor+4
        mov [to], [room]
        jmp show
take:   load [which], 0, [t]
        eq [t], [room], [t]
        jz [t], refuse
        store 1, [which], 0
        load [which], 1, [t]
        add [weight], [t], [weight]
        load [which], 2, [t]
        jmp [t]
drop:   load [which], 0, [t]
        eq [t], 1, [t]
        jz [t], refuse
        store [room], [which], 0
        load [which], 1, [t]
        mul [t], -1, [t]
        add [weight], [t], [weight]
        jmp prompt
refuse: print "\nNo.\n"
        jmp prompt
stick:  mov 1, [stuck]
        jmp prompt
spin:   print "Round. "
        jmp spin
weigh:  eq [weight], {target}, [t]
        jnz [t], win
        lt [weight], {target}, [t]
        print "\nOur droids are "
        jnz [t], light
        print "lighter"
        jmp eject
light:  print "heavier"
eject:  print " than you.\n"
        jmp show
win:    print "\nTry typing {target} on the keypad.\n"
stop:   halt
header: jnz [listed], headed
        print "\nItems here:\n"
        mov 1, [listed]
headed: jmp [to]
"""


def command(words, handler, which):
    code = reduce(lambda total, letter: 3 * total + ord(letter), words, 0)
    return f"mov {which}, [which]\neq [hash], {code}, [t]\njnz [t], {handler}"


def room_records(passages, labels):
    exits = {room: {} for room in labels}
    for room, door, other in passages:
        exits[room][door] = labels[other]
        exits[other][DOORS[DOORS.index(door) - 2]] = labels[room]
    for room, doors in exits.items():
        listed = "".join(rf"- {door}\n" for door in DOORS if door in doors)
        yield f"{labels[room]}: data " + ",".join(doors.get(d, "0") for d in DOORS)
        yield rf'print "\n== {room} ==\n\nDoors here lead:\n{listed}"'
        yield "jmp weigh" if room == FLOOR else "jmp items"


def ship(passages=PASSAGES, items=ITEMS, target=TARGET):
    rooms = [room for passage in passages for room in passage[::2]]
    labels = {room: f"room{rooms.index(room)}" for room in rooms} | {FLOOR: "floor"}
    obey = ["obey:", *(command(door, "move", n) for n, door in enumerate(DOORS))]
    listing = ["items: mov 0, [listed]"]
    data = [f"{name}: data 0" for name in ("t", "c", "hash", "which", "to")]
    data += ["room: data room0", "weight: data 0", "stuck: data 0", "listed: data 0"]
    for n, (item, (room, effect)) in enumerate(items.items()):
        obey += [command(f"{v} {item}", v, f"item{n}") for v in ("take", "drop")]
        listing += [f"eq [item{n}], [room], [t]", f"jz [t], past{n}"]
        listing += [f"mov name{n}, [to]", "jmp header"]
        listing += [rf'name{n}: print "- {item}\n"', f"past{n}:"]
        weight, then = (0, effect) if isinstance(effect, str) else (effect, "prompt")
        data.append(f"item{n}: data {labels[room]}, {weight}, {then}")
    code = [ENGINE.format(target=target), *obey, "jmp refuse", *listing, "jmp prompt"]
    return assemble("\n".join([*code, *room_records(passages, labels), *data]))
