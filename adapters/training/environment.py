"""A PettingZoo environment over the same `decide` and `view` that referee a real table."""

from collections.abc import Sequence
from operator import index
from random import Random
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from showhand.adapters.library.rooms import AnyRules, as_rules
from showhand.adapters.text.languages import Say
from showhand.adapters.text.wording import explain
from showhand.adapters.training.actions import ACTIONS, move_of
from showhand.adapters.training.observations import SIZE, Observation, observe
from showhand.core.cards import HAND_SIZE, Card, check_cards, full_deck
from showhand.core.errors import InvalidInput
from showhand.core.hand.commands import Play
from showhand.core.hand.decide import decide, stacked
from showhand.core.hand.events import Entrant
from showhand.core.hand.gathering import ample_chips
from showhand.core.hand.state import State
from showhand.core.hand.views import View, view
from showhand.core.moves import Move, check_move
from showhand.core.refusals import Refusal
from showhand.core.rules import MAX_SEATS, MIN_SEATS, Rules

_RENDER_MODES = ("ansi", "human")


def env(rules: AnyRules = "classic", players: int = 2, render_mode: str | None = None) -> "Table":
    """An AEC environment in which an episode is one hand, played with fresh stacks."""
    if type(players) is not int or not MIN_SEATS <= players <= MAX_SEATS:
        raise InvalidInput(f"a table seats {MIN_SEATS} to {MAX_SEATS} players, not {players!r:.40}")
    if render_mode not in (None, *_RENDER_MODES):
        raise InvalidInput(f"render_mode is {' or '.join(_RENDER_MODES)}, not {render_mode!r:.40}")
    return Table(as_rules(rules), players, render_mode)


class Table(AECEnv[str, Observation, SupportsIndex | None]):
    """Agent `player_N` has seat N. At the end, each is rewarded with its net in base units."""

    def __init__(self, rules: Rules, players: int, render_mode: str | None) -> None:
        self.metadata = {
            "name": "showhand_v0",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self.rules, self.render_mode = rules, render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.agents = []
        # Each agent has spaces of its own, because a space holds the seed of its samples.
        self.action_spaces = {name: spaces.Discrete(len(ACTIONS)) for name in self.possible_agents}
        self.observation_spaces = {name: _observation_space() for name in self.possible_agents}
        chips = ample_chips(rules)
        self._entrants = [Entrant(name, name, None, chips) for name in self.possible_agents]
        self._rng = Random()
        self._state: State | None = None

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[SupportsIndex | None]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal a hand. A seed fixes it and all later ones. `options["deck"]` stacks the deck."""
        if seed is not None:
            self._rng.seed(index(seed))
        needed = HAND_SIZE * len(self._entrants)
        if options and "deck" in options:
            deck = _checked_deck(options["deck"], needed, self.rules)
        else:
            deck = self._rng.sample(full_deck(self.rules.deck_size), needed)
        agents = self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(agents, 0.0)
        self.terminations = dict.fromkeys(agents, False)
        self.truncations = dict.fromkeys(agents, False)
        self.infos = {agent: {} for agent in agents}
        self._move_on(stacked(self.rules, self._entrants, deck)[1])

    def step(self, action: SupportsIndex | Move | None) -> None:
        """Take an action, or a `Move` as a bot gives it. An illegal one changes nothing."""
        if self._state is None or not self.agents:
            raise InvalidInput("no hand is being played: call reset() first")
        if self._state.result:
            if action is not None:
                raise InvalidInput("the hand is over, so the only action is None")
            self._was_dead_step(None)
            return
        move = check_move(action) if isinstance(action, Move) else move_of(action, self._turn)
        outcome = decide(self._state, Play(self.agent_selection, move), 0.0)
        if isinstance(outcome, Refusal):
            raise InvalidInput(f"{move.kind} is illegal now: {explain(Say(), outcome)}")
        self._move_on(outcome[1])

    def last(
        self, observe: bool = True
    ) -> tuple[Observation | None, float, bool, bool, dict[str, Any]]:
        self._dealt()
        return super().last(observe)

    def observe(self, agent: str) -> Observation:
        return observe(self.view(agent))

    def view(self, agent: str) -> View:
        """What the agent may see, as a `Bot` is given it."""
        state = self._dealt()
        if agent not in state.players:
            raise InvalidInput(f"there is no agent {agent!r:.40}")
        return (
            self._turn if agent == self.agent_selection and not state.result else view(state, agent)
        )

    def render(self) -> str | None:
        """The table as an onlooker sees it."""
        seen = view(self._dealt())
        lines = [
            f"{seat.name}  {seat.hole or '??'} {' '.join(seat.up):11}  stake {seat.stake}"
            + ("  folded" if seat.folded else "  to act" if seat.player in seen.to_act else "")
            for seat in seen.seats
        ]
        text = "\n".join([*lines, f"pot {seen.pot}"])
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release. PettingZoo asks for this method wherever `render` is."""

    def _dealt(self) -> State:
        if self._state is None:
            raise InvalidInput("no hand has been dealt: call reset() first")
        return self._state

    def _move_on(self, state: State) -> None:
        self._state = state
        if state.result:
            for agent, net in zip(self.agents, state.result.net, strict=True):
                self.rewards[agent] = self._cumulative_rewards[agent] = net / self.rules.base
                self.terminations[agent] = True
            self.agent_selection = self.agents[0]
        else:
            self.agent_selection = state.players[state.waiting[0]]
            self._turn = view(state, self.agent_selection)
        if self.render_mode == "human":
            self.render()


def _observation_space() -> spaces.Space[Any]:
    return spaces.Dict(
        observation=spaces.Box(0, 1, (SIZE,), np.float32),
        action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
    )


def _checked_deck(deck: Sequence[Card], needed: int, rules: Rules) -> Sequence[Card]:
    cards = deck.split() if isinstance(deck, str) else list(map(str, deck))
    check_cards(cards, rules.deck_size)
    if len(cards) < needed:
        raise InvalidInput(f"the deck needs {needed} cards, and has {len(cards)}")
    return cards
