"""A small network of three layers for each stage, and how it learns, which is by Adam."""

from itertools import pairwise

import numpy as np

from showhand.core.bots.expert.learnt.networks import Layer, Network
from showhand.core.bots.expert.learnt.situation import CHOICE_COUNT, FIGURE_COUNT, STAGE_COUNT
from showhand.solver.self_play.players import Floats

# It learns faster from figures that are spread about zero, so it takes (figure - middle) * gain.
_MIDDLE, _GAIN = 0.4, 3.0
_MOMENTUM, _MEMORY = 0.8, 0.995
_AVERAGING = 0.001  # what is stored is a running average, since self-play circles about its goal


class Trainee:
    def __init__(self, hidden: tuple[int, int], rng: np.random.Generator) -> None:
        self._parts: list[Floats] = []  # each layer's weights and biases, by stage
        for inputs, outputs in pairwise((FIGURE_COUNT, *hidden, CHOICE_COUNT)):
            spread = (0.05 if outputs == CHOICE_COUNT else 1) / np.sqrt(inputs)
            weights = rng.normal(0, spread, (STAGE_COUNT, inputs, outputs))
            self._parts += [weights.astype(np.float32), np.zeros_like(weights[:, 0], np.float32)]
        self._speeds = [np.zeros_like(part) for part in self._parts]
        self._squares = [np.zeros_like(part) for part in self._parts]
        self._average = [part.copy() for part in self._parts]
        self._steps = [0] * STAGE_COUNT

    def run(self, stage: int, figures: Floats) -> list[Floats]:
        """What goes into each layer, and then what comes out of the last. A row is a decision."""
        flow = [(figures - _MIDDLE) * _GAIN]
        for at in range(0, len(self._parts), 2):
            outputs = flow[-1] @ self._parts[at][stage]
            outputs += self._parts[at + 1][stage]
            flow.append(outputs if at + 2 == len(self._parts) else np.maximum(outputs, 0))
        return flow

    def learn(self, stage: int, flow: list[Floats], wishes: Floats, rate: float) -> None:
        """Take one step that moves the outputs of `flow` in the direction of `wishes`."""
        self._steps[stage] += 1
        wishes = wishes / np.float32(max(len(wishes), 1))
        for layer in reversed(range(len(flow) - 1)):
            slopes = flow[layer].T @ wishes, wishes.sum(axis=0)
            if layer:
                wishes = wishes @ self._parts[2 * layer][stage].T * (flow[layer] > 0)
            for at, slope in enumerate(slopes, 2 * layer):
                self._step(at, stage, slope, rate)

    def _step(self, at: int, stage: int, slope: Floats, rate: float) -> None:
        part, average = self._parts[at][stage], self._average[at][stage]
        speed, square, steps = self._speeds[at][stage], self._squares[at][stage], self._steps[stage]
        # The tiny terms keep an idle unit's numbers from becoming so small that they are slow.
        speed += (1 - _MOMENTUM) * (slope + 1e-20 - speed)
        square += (1 - _MEMORY) * (slope * slope + 1e-16 - square)
        part += rate * (1 - _MEMORY**steps) ** 0.5 * speed / np.sqrt(square)
        average += max(_AVERAGING, 4 / (steps + 3)) * (part - average)

    def current(self) -> tuple[Floats, ...]:
        return _for_plain_figures(self._parts)

    def stored(self) -> tuple[Network, ...]:
        parts = [part.astype(float).round(5) for part in _for_plain_figures(self._average)]
        return tuple(
            tuple(
                Layer(tuple(map(tuple, weights[stage].T.tolist())), tuple(biases[stage].tolist()))
                for weights, biases in zip(parts[::2], parts[1::2], strict=True)
            )
            for stage in range(STAGE_COUNT)
        )


def _for_plain_figures(parts: list[Floats]) -> tuple[Floats, ...]:
    weights, biases, *rest = parts
    return weights * _GAIN, biases - weights.sum(axis=1) * (_MIDDLE * _GAIN), *rest
