"""What `expert` learnt by self-play: how to play at three to five seats, and what moves are worth.

The trainer compiles `outlook.py` and `situation.py` with Numba, so they use nothing but numbers and
plain loops. After a change to either, the networks must be trained again.
"""
