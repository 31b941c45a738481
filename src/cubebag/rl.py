"""Offer Box and Golf as PettingZoo environments. This needs the extra `rl`.

>>> box = env("box", players=2, rules={"size": 4, "run": 5})
>>> box.reset(seed=1)
>>> for agent in box.agent_iter():
...     seen, reward, over, cut_short, info = box.last()
...     box.step(None if over or cut_short else box.action_space(agent).sample(seen["action_mask"]))
>>> box.view().over
True
"""

from collections.abc import Mapping, Sequence
from operator import index
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cubebag import catalogue
from cubebag.core.chance import stream
from cubebag.core.errors import BadInput, BadSetup, IllegalMove, quoted, unknown
from cubebag.core.game import Record
from cubebag.core.house_rules.rules import Rules
from cubebag.core.numpy_values import plain
from cubebag.core.setup import Setup
from cubebag.core.view import View
from cubebag.extras import require
from cubebag.game_types.drawing import plain_picture
from cubebag.game_types.encoding import Encoder, rewards, with_rivals
from cubebag.game_types.game_type import DealtGame

require("pettingzoo", "rl", "cubebag.rl")

from gymnasium import spaces  # noqa: E402
from pettingzoo import AECEnv  # noqa: E402

__all__ = ["Env", "env", "moves", "observe"]

Observation = dict[str, NDArray[Any]]

RENDER_MODES = ("ansi", "human")


def env(
    game: str,
    players: int | Sequence[Mapping[str, Any]] = 2,
    rules: Mapping[str, Any] | None = None,
    cubes: Sequence[str] | None = None,
    render_mode: str | None = None,
) -> "Env":
    """Make an AEC environment for "box" or "golf", set up as for `cubebag.new`."""
    if render_mode is not None and render_mode not in RENDER_MODES:
        raise BadSetup(unknown("render mode", render_mode, RENDER_MODES))
    game_type = catalogue.dealt(game)
    return Env(game_type, with_rivals(game_type.setup(players, rules, cubes)), render_mode)


def moves(view: View) -> list[str | None]:
    """For each action, give the legal move that it stands for, or None."""
    every = catalogue.dealt(view.game).encoding.moves(view)
    return [move if move in view.legal else None for move in every]


def observe(view: View) -> Observation:
    """Give what the agent to move would observe, so that a trained policy can play as a bot."""
    if view.turn is None:
        raise BadInput("The game is over, so nobody is to move.")
    encoding = catalogue.dealt(view.game).encoding
    return _observation(encoding.encoder(view), encoding.moves(view), view, view.turn)


class Env(AECEnv[str, Observation, int | None]):  # type: ignore[misc]
    """Agent `player_k` has seat k. Rewards come at the end, and add up to 0; a sole win is 1."""

    truncations: dict[str, bool]
    _seeded = False

    def __init__(self, game_type: DealtGame, setup: Setup[Rules], render_mode: str | None) -> None:
        super().__init__()
        self._game_type, self._setup = game_type, setup
        self.render_mode = render_mode
        self.metadata = {
            "name": f"cubebag_{game_type.name}_v0",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(len(setup.players))]
        self._rng = stream("game", None)
        self._begin()
        self._encoder = game_type.encoding.encoder(self._view)
        low, high = np.array(self._encoder.bounds, np.int16).T
        actions = len(self._moves)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(low, high, dtype=np.int16),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A copy keeps the position, but only a seed makes it share the chance still to come."""
        self.__dict__.update(state)
        if not self._seeded:
            self._rng.seed()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start a game. A seed gives the same game as in `cubebag.new`, and fixes later ones."""
        # Without a seed, each game is seeded afresh, since a forked process copies the generator.
        if seed is not None or not self._seeded:
            self._rng, self._seeded = stream("game", plain(seed)), seed is not None
        self._begin()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Observation:
        seat = self.possible_agents.index(agent)
        return _observation(self._encoder, self._moves, self._view, seat)

    def step(self, action: int | None) -> None:
        """Make a move. A masked-out action raises `cubebag.IllegalMove`, and changes nothing."""
        if not self.agents:
            raise IllegalMove("The game is over: call reset() for another.")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        move = self._legal_move(action)
        try:
            self._game.play(move)
        except IllegalMove:  # A legal move is refused only when the record is full.
            self.truncations = dict.fromkeys(self.agents, True)
            return
        self._look()
        if self._view.over:
            self._pay()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """Draw the table as text, which is printed in the mode "human", and otherwise returned."""
        picture = plain_picture(self._game_type.title, self._game_type.drawing, self._view)
        if self.render_mode != "human":
            return picture
        print(picture)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def view(self) -> View:
        """Give the view that bots get, so that one of them can take a seat."""
        return self._view

    def record(self) -> Record:
        """Give the game so far, hidden cubes included, for `cubebag replay` and `review`."""
        return self._game.record()

    def _begin(self) -> None:
        self._game = self._game_type.new(self._setup, self._rng)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._look()

    def _look(self) -> None:
        self._view = self._game.view()
        self._moves = self._game_type.encoding.moves(self._view)
        if self._view.turn is not None:
            self.agent_selection = self.possible_agents[self._view.turn]

    def _legal_move(self, action: Any) -> str:
        try:
            number = index(action)
        except TypeError:
            raise IllegalMove(f"An action is a whole number, not {quoted(action)}.") from None
        move = self._moves[number] if 0 <= number < len(self._moves) else None
        if move is None or move not in self._view.legal:
            raise IllegalMove(f"Action {number} is not legal now: see the action mask.")
        return move

    def _pay(self) -> None:
        paid = rewards(self._view.winners, len(self.agents))
        self.rewards = dict(zip(self.agents, paid, strict=True))
        self.terminations = dict.fromkeys(self.agents, True)
        self._accumulate_rewards()


def _observation(
    encoder: Encoder, actions: Sequence[str | None], view: View, seat: int
) -> Observation:
    legal = set(view.legal if seat == view.turn else ())
    return {
        "observation": np.frombuffer(encoder.observe(view, seat), np.int16),
        "action_mask": np.frombuffer(bytearray(map(legal.__contains__, actions)), np.int8),
    }
