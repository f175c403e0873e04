"""What the schemas cannot say: what a view's fields and each 409 mean, and a worked hand."""

from typing import get_args

from showhand import RefusalCode
from showhand.adapters.text.languages import messages

WORKED_HAND = """\
api=http://127.0.0.1:8000/v1
token=$(curl -s $api/players -d '{"name": "Ann"}' | jq -r .token)
ann="Authorization: Bearer $token"

hand=$(curl -s -H "$ann" $api/tables -d '{"room": "quick"}' | jq -r .hand)
curl -s -H "$ann" $api/hands/$hand/bots -d '{"bot": "easy"}' | jq .status
curl -s -H "$ann" $api/hands/$hand/moves -d '{"move": "ready", "cut": "my lucky words"}' | jq .seats

# The computer may speak first. Wait until the view offers Ann a move.
until curl -s -H "$ann" $api/hands/$hand | jq -e '.options.fold or .result'; do sleep 1; done
curl -s -H "$ann" $api/hands/$hand/moves -d '{"move": "fold"}' | jq .result
curl -s -H "$ann" $api/hands/$hand/export | showhand verify -
"""

FIELDS = {
    "View": {
        "id": "The hand's id.",
        "number": "The hand's short number, unique in its club.",
        "version": "How many events the hand has. Send it with a move.",
        "status": "A hand gathers, is played, and ends finished or void.",
        "venue": "Where the hand is played.",
        "rules": "The rules in force, which the room may since have changed.",
        "seal": "The root hash of the sealed deck, shown before anybody cuts.",
        "seats": "In playing order; in order of arrival while the hand gathers.",
        "queue": "Those who wait for a seat.",
        "seat": "The viewer's index in `seats`, or null for an onlooker.",
        "options": "The moves that the viewer may make now.",
        "to_act": "The ids of the players who are awaited.",
        "swapping": "Whether this is a swap round.",
        "card": "How many cards each player who is still in has.",
        "round": "The latest betting round: 1 to 4, and then the extra rounds.",
        "cap": "The most that one player can stake in this hand.",
        "bet": "The most that one player has put in during this round.",
        "pot": "All the stakes.",
        "actions": "The bets so far, in order.",
        "asked": "The version at which the present decision arose.",
        "asked_at": "The time at which the present decision arose.",
        "deadline": "When the present clock runs out, or null if none runs.",
        "away": "The seats that are in their grace period.",
        "result": "Null until the hand is finished.",
        "void_reason": "Null unless the hand is void.",
        "opened_at": "When the hand began to gather.",
        "extra_round": "Whether this is a round after the last card, in which nobody may check.",
        "clock_seconds": "The full length of the clock that runs to `deadline`.",
        "vacancy": "Whether a newcomer would get a seat in this hand.",
        "early": "The moves that the viewer may give before their turn, with `early`.",
        "held": "The viewer's own early move, until it is made or dropped.",
        "priced": "The version at which the present price arose: a round's opening, or a raise.",
        "priced_at": "The time at which the present price arose.",
    },
    "Seat": {
        "player": "The player's id. A computer's is like `bot-1`.",
        "name": "The player's name when they sat down.",
        "bot": "The level of a computer player, or null for a person.",
        "chips": "The chips that the player brought to the hand.",
        "ready": "Whether the player is ready for the deal.",
        "stake": "All that the player has put in, the ante included.",
        "up": "The face-up cards.",
        "hole": "The hole card, or null unless the viewer may see it.",
        "drawn": "The face-down card of a swap round, or null unless the viewer may see it.",
        "folded": "Whether the player has folded.",
        "left": "Whether the player has walked out, so that the seat folds by itself.",
    },
    "Options": {
        "fold": "Whether the viewer may fold.",
        "check": "Whether the viewer may check.",
        "call": "The chips that a call puts in.",
        "raise": "The least and the greatest `amount` of a raise, which comes on top of a call.",
        "allin": "The chips that going all in puts in.",
        "keep": "Whether the viewer may keep their hole card.",
        "swap": "Whether the viewer may swap their hole card for the one just drawn.",
        "ready": "Whether the viewer has yet to say that they are ready.",
    },
    "Move": {
        "kind": "Which move it is.",
        "amount": "The price of a held call.",
        "cut": "Null in a view.",
    },
    "Venue": {
        "club": "The id of the club: the web's own, or a chat group's.",
        "frontend": "The frontend that the club belongs to, such as `web`.",
        "room": "The name of the room.",
        "table": "The table's id.",
        "place": "Where in a chat group the table is, such as a forum topic. Null elsewhere.",
        "public": "Whether the players were drawn from a room's pool.",
        "kind": "The kind of table.",
        "number": "A chat table's short number in its group, and 0 elsewhere.",
        "tournament": "The id of the tournament that the hand is part of.",
    },
    "Entrant": {
        "player": "The player's id.",
        "name": "The player's name.",
        "bot": "The level of a computer player, or null for a person.",
        "chips": "The chips that the player brings.",
    },
    "Action": {
        "round": "The betting round.",
        "seat": "The index of the seat that acted.",
        "move": "What the seat did.",
        "paid": "The chips that it put in.",
        "raised": "How many of those were more than a call.",
    },
    "Result": {
        "winner": "The index of the winning seat.",
        "pot": "The chips that the winner took.",
        "net": "Each seat's gain or loss.",
        "categories": "What each seat showed, or null for one that showed nothing.",
        "verdict": "What decided the showdown, or null if the others folded.",
    },
    "Verdict": {
        "runner_up": "The index of the seat with the second best hand.",
        "by": "What put the winner ahead of it.",
        "better": "The winner's category, rank or suit.",
        "worse": "The runner-up's.",
    },
}


def conflicts() -> dict[str, str]:
    """Each `code` of a 409, with its English `detail`. A `{name}` in it is one of the `facts`."""
    words = messages("en")
    refusals = {code: words[f"refusal.{code}"] for code in get_args(RefusalCode)}
    return {**refusals, "damaged_hand": words["web.problem.damaged_hand"]}
