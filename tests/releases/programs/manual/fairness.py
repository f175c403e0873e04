import hashlib
import hmac
import itertools
import struct


def sha(text):
    return hashlib.sha256(f"showhand/1|{text}".encode())


def words(digest, purpose):
    for block in itertools.count():
        message = f"showhand/1|{purpose}|{block}".encode()
        yield from struct.unpack(">8I", hmac.digest(digest, message, "sha256"))


def shuffle(items, words):
    for size in range(len(items), 1, -1):
        pick = next(word for word in words if word < 2**32 - 2**32 % size) % size
        items[size - 1], items[pick] = items[pick], items[size - 1]
    return items


deck = [rank + suit for rank in "89TJQKA" for suit in "shcd"]
commitments = [sha(f"slot|{slot}|{card}|{slot:032x}").hexdigest() for slot, card in enumerate(deck)]
seal = sha("root|" + "".join(commitments)).hexdigest()

cuts = {"ann": "lucky", "bob": "切牌"}
texts = [text for cut in sorted(cuts.items()) for text in cut]
digest = sha(f"cuts|{seal}" + "".join(f"|{len(t.encode())}:{t}" for t in texts)).digest()

seat_order = shuffle(["ann", "bob", "cy"], words(digest, "seats"))
deal_order = shuffle(list(range(28)), words(digest, "slots"))

assert seat_order == ["cy", "bob", "ann"]
assert [deck[slot] for slot in deal_order[:3]] == ["Kd", "Th", "Td"]  # their hole cards
