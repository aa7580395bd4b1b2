"""Dice that neither side can choose or foresee.

Each side hashes a secret seed again and again, and commits to the last hash. It then reveals the
chain backwards, one link a roll. A link is checked by hashing it, which must give the one before;
it cannot be guessed from that one. A roll comes from one link of each side.
"""

import hashlib
from functools import lru_cache
from itertools import count

from tavla.errors import IllegalError

MAX_ROLLS = 8192
"""The length of a chain. The longest format is over in 17 games, of some 50 rolls each."""


def link_before(link: str) -> str:
    """The link that was revealed before *link*; before the first, the commitment."""
    return hashlib.sha256(link.encode()).hexdigest()


def unwind(last: str, rolls: int) -> list[str]:
    """The commitment and then the link of each roll, given the *last* of *rolls* links."""
    links = [last]
    for _ in range(rolls):
        links.append(link_before(links[-1]))
    return links[::-1]


@lru_cache(maxsize=4)
def _chain(seed: str) -> list[str]:
    return unwind(seed, MAX_ROLLS)


def commitment(seed: str) -> str:
    """What fixes every link of the chain grown from *seed*, and gives none away."""
    return _chain(seed)[0]


def link_for(seed: str, roll: int) -> str:
    """The link for roll number *roll*, counted from 1."""
    if roll > MAX_ROLLS:
        raise IllegalError("dice-spent", f"an online match has at most {MAX_ROLLS} rolls")
    return _chain(seed)[roll]


def dice_from(coral: str, green: str) -> tuple[int, int]:
    """The two dice that the sides' links give. In a first roll they are coral's and green's."""
    digests = (hashlib.sha256(f"tavla dice {coral} {green} {block}".encode()).digest() for block in count())
    # 252 is 7 for each of the 36 throws; keeping the last four bytes would favour four of them.
    byte = next(byte for digest in digests for byte in digest if byte < 252)
    return byte % 6 + 1, byte // 6 % 6 + 1
