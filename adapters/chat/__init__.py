"""The game in a group chat. Start reading at `conversation.py`.

Imports run one way: platforms, conversation, inbound, outbound, groups, render, notes.
"""
