import showhand

kings = showhand.rank("Ks Kd 10h 9c 8c")
assert kings["category"] == "pair"
assert kings["strength"] > showhand.rank(["Kh", "Kc", "As", "Qs", "Js"])["strength"]
assert showhand.rank("2s 2d 2h", {"deck_size": 52})["category"] == "trips"
