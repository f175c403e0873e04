"""Getting one message past QQ's limits, in the richest form that it takes.

QQ's codes change, and AstrBot's client drops them. So a refusal that we do not know is narrowed
down by trying: first in a plainer form, and then once more in reply to another message.
"""

import logging
import re
from base64 import b64encode
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from itertools import count
from time import monotonic
from typing import Any, TypeAlias

from showhand.adapters.hosts.qq_official import payloads
from showhand.adapters.hosts.qq_official.allowance import Allowance, Prompt
from showhand.adapters.text.languages import Say
from showhand.chat import Outgoing, SlowDown, Undeliverable

logger = logging.getLogger("showhand")

Call: TypeAlias = Callable[[str, dict[str, Any]], Awaitable[Mapping[str, Any]]]
"""Calls `post_group_messages`, `post_group_files` or `put_interaction`, and gives the answer.

When QQ says no, it raises `Undeliverable` with QQ's own code and words, or as much as it has.
"""

NO_ALLOWANCE = re.compile(
    r"\b(22009|40034(005|02[4-7]|10[05]|128))\b|msg limit|expire|(msg|event)_?id|主动|回复|频控",
    re.IGNORECASE,
)
_FIRST_NUMBER = 1000  # of a reply. The hosts number other plugins' replies from 1.
_IMAGE = 1
_WITHOUT_SECONDS = 3600.0  # before a form that was refused is tried again


class Poster:
    def __init__(self, call: Call) -> None:
        self.call = call
        self.allowances: defaultdict[str, Allowance] = defaultdict(Allowance)  # by group
        self._numbers = count(_FIRST_NUMBER)
        self._refused_until: defaultdict[payloads.Form, float] = defaultdict(float)

    async def post(self, group: str, message: Outgoing, say: Say | None) -> None:
        """`say` is given while the group has a table, whose players may need a word of advice."""
        needs: dict[payloads.Form, object] = {
            "keyboard": message.buttons,
            "markdown": message.notify,
        }
        rich = [form for form in needs if needs[form] and self._refused_until[form] < monotonic()]
        if message.picture:
            # Markdown cannot hold a picture of ours, so having both takes two messages.
            allowance = self.allowances[group]
            spare = allowance.switched_on or allowance.replies_left(monotonic()) >= 2
            media = await self._upload(group, message.picture)
            if not (rich and spare):
                return await self._spend(group, message, ["plain"], say, media)
            alone = Outgoing(text=" ", answers=message.answers)
            await self._spend(group, alone, ["plain"], None, media)
        return await self._spend(group, message, [*rich, "plain"], say)

    async def _upload(self, group: str, picture: bytes) -> str:
        if self.allowances[group].wait(monotonic()) != 0:
            raise SlowDown(0)
        file = {"file_type": _IMAGE, "file_data": b64encode(picture).decode()}
        params = {"group_openid": group, "srv_send_msg": False, **file}
        return str((await self.call("post_group_files", params))["file_info"])

    async def _spend(
        self,
        group: str,
        message: Outgoing,
        forms: list[payloads.Form],
        say: Say | None,
        media: str | None = None,
    ) -> None:
        """Send one message, as a reply if any is left and otherwise unprompted."""
        allowance = self.allowances[group]
        refusal: Undeliverable | None = None
        doubted, left = None, 0  # a prompt that may be to blame for it, and its replies
        while allowance.wait(monotonic()) == 0:
            prompt = allowance.spend(message.answers, monotonic())
            hinting = say and prompt and allowance.owes_hint(monotonic())
            hint = say("chat.replies_only") if say and hinting else ""
            worded = replace(message, text=f"{message.text}\n{hint}") if hint else message
            bodies = {form: payloads.body(worded, form, media) for form in forms}
            try:
                await self._send_first_taken(group, prompt, bodies)
                return allowance.delivered(prompt, hinted=bool(hint))
            except Undeliverable as error:
                if not NO_ALLOWANCE.search(str(error)):
                    refusal = error
                    allowance.give_back(prompt)
                    if doubted or not prompt:
                        break
                    doubted, left = prompt, prompt.left
                allowance.refused(prompt, monotonic())
        if doubted:  # nothing else got through either, so it may have been the message
            doubted.left = left
        raise refusal or SlowDown(0)

    async def _send_first_taken(
        self, group: str, prompt: Prompt | None, bodies: Mapping[payloads.Form, dict[str, Any]]
    ) -> None:
        refused: dict[payloads.Form, Undeliverable] = {}
        for form, body in bodies.items():
            reply = {**prompt.reference, "msg_seq": next(self._numbers)} if prompt else {}
            try:
                await self.call("post_group_messages", {"group_openid": group, **body, **reply})
                break
            except Undeliverable as error:
                if form == "plain" or NO_ALLOWANCE.search(str(error)):
                    raise
                refused[form] = error
        for form, why in refused.items():
            logger.warning("QQ refused a message's %s, so it went without: %s", form, why)
            self._refused_until[form] = monotonic() + _WITHOUT_SECONDS
