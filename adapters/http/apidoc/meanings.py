"""What the schemas cannot say: what each 409 means, and a worked hand."""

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


def conflicts() -> dict[str, str]:
    """Each `code` of a 409, with its English `detail`. A `{name}` in it is one of the `facts`."""
    words = messages("en")
    refusals = {code: words[f"refusal.{code}"] for code in get_args(RefusalCode)}
    return {**refusals, "damaged_hand": words["web.problem.damaged_hand"]}
