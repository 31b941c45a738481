"""Importing this registers Box and Golf with OpenSpiel. It needs the extra `openspiel`.

>>> import pyspiel
>>> state = pyspiel.load_game("cubebag_box(players=3,size=4)").new_initial_state()
>>> while state.is_chance_node():
...     state.apply_action(state.legal_actions()[0])
>>> [state.action_to_string(action) for action in state.legal_actions()]
['a1', 'd1', 'a4', 'd4']
"""

import json
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar

import numpy as np

from cubebag import catalogue
from cubebag.core.errors import BadInput, IllegalMove, quoted
from cubebag.core.house_rules.shapes import Number, Switch
from cubebag.core.state import AFTER_THE_END, CHANCE, State
from cubebag.extras import require
from cubebag.game_types.encoding import rewards, with_rivals
from cubebag.game_types.game_type import DealtGame

require("pyspiel", "openspiel", "cubebag.open_spiel")

import pyspiel  # noqa: E402

__all__: list[str] = []

_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


class Actions:
    """Actions are steps, each with a number that never changes."""

    def __init__(self, steps: Sequence[str]) -> None:
        self.steps = dict(enumerate(dict.fromkeys(steps)))
        self.numbers = {step: number for number, step in self.steps.items()}

    def step(self, action: int) -> str:
        if action not in self.steps:
            raise IllegalMove(f"Actions here run from 0 to {len(self.steps) - 1}, not {action}.")
        return self.steps[action]


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """Each game has a subclass. Player 0 starts."""

    game_type: ClassVar[DealtGame]

    def __init__(self, parameters: Mapping[str, Any]) -> None:
        rules = dict(parameters)
        self.setup = with_rivals(self.game_type.setup(rules.pop("players"), rules))
        self.encoding = self.game_type.encoding
        self.tree = self.encoding.tree(self.setup)
        self.moves, self.outcomes = Actions(self.tree.moves), Actions(self.tree.outcomes)
        seats = len(self.setup.players)
        sole_win = rewards([0], seats)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.moves.steps),
            max_chance_outcomes=len(self.outcomes.steps),
            num_players=seats,
            min_utility=min(sole_win),
            max_utility=max(sole_win),
            utility_sum=0.0,
            max_game_length=self.tree.most_moves,
        )
        super().__init__(_declaration(self.game_type), info, parameters)

    def __reduce__(self) -> tuple[Any, ...]:
        """OpenSpiel's own pickle would lose the attributes."""
        return _load, (str(self),)

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return self.tree.most_outcomes

    def make_py_observer(self, kind: Any = None, parameters: Any = None) -> "Observer":
        if isinstance(kind, Mapping):  # OpenSpiel leaves out a kind that was not given.
            kind, parameters = None, kind
        if parameters:
            raise BadInput(f"An observer takes no parameters, and got {quoted(parameters)}.")
        return Observer(self, kind or pyspiel.IIGObservationType(perfect_recall=False))

    def actions(self, player: int | None) -> Actions:
        return self.outcomes if player == _CHANCE else self.moves


class SpielState(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel copies and pickles every attribute, so the game's tables stay with the game."""

    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.position: State = game.tree.root.copy()
        self._most_moves = game.tree.most_moves

    def current_player(self) -> int:
        turn = self.position.turn
        if turn is None or self.position.ply >= self._most_moves:
            return _TERMINAL
        return _CHANCE if turn == CHANCE else turn

    def is_terminal(self) -> bool:
        return self.current_player() == _TERMINAL

    def returns(self) -> list[float]:
        return rewards(self.position.winners, len(self.position.setup.players))

    def chance_outcomes(self) -> list[tuple[int, float]]:
        numbers = self.get_game().outcomes.numbers
        return sorted([(numbers[step], odds) for step, odds in self.position.outcomes()])

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """Give a game that looks the same to the players, with what is hidden dealt afresh."""
        game = self.get_game()
        twin = SpielState(game)
        for step in game.encoding.redeal(self.position, self.steps(), Random(sampler())):
            twin.apply_action(game.actions(twin.current_player()).numbers[step])
        return twin

    def steps(self) -> list[str]:
        actions = self.get_game().actions
        return [actions(past.player).steps[past.action] for past in self.full_history()]

    def __str__(self) -> str:
        return ", ".join(self.steps())

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(map(self.get_game().moves.numbers.get, self.position.legal_moves()))

    def _apply_action(self, action: int) -> None:
        player = self.current_player()
        if player == _TERMINAL:
            raise IllegalMove(AFTER_THE_END)
        self.position.apply(self._action_to_string(player, action))

    def _action_to_string(self, player: int, action: int) -> str:
        game: SpielGame = self.get_game()
        return game.actions(player).step(action)


class Observer:
    """Nothing is private to one player. There is no view on chance's turn, so that shows blank."""

    def __init__(self, game: SpielGame, kind: Any) -> None:
        self._encoding = game.encoding
        self._public, self._recalls = kind.public_info, kind.perfect_recall
        self._encoder = game.encoding.encoder(game.game_type.new(game.setup, Random(0)).view())
        self.tensor = None if self._recalls else np.zeros(len(self._encoder.bounds), np.float32)
        self.dict = {} if self._recalls else {"observation": self.tensor}

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is not None:
            shows = self._public and state.position.turn != CHANCE
            self.tensor[:] = self._encoder.observe(state.position.view(), player) if shows else 0

    def string_from(self, state: SpielState, player: int) -> str:
        if not self._public:
            return ""
        if self._recalls:
            return self._encoding.recall(state.position, state.steps())
        if state.position.turn == CHANCE:
            return ""
        return json.dumps(state.position.view().to_send(recent=0), sort_keys=True)


def _declaration(game_type: DealtGame) -> Any:
    kinds, seen = pyspiel.GameType, pyspiel.GameType.Information
    rules = {
        name: getattr(game_type.rules, name)
        for name, rule in game_type.rules.declared().items()
        if isinstance(rule, Number | Switch)
    }
    return pyspiel.GameType(
        short_name=f"cubebag_{game_type.name}",
        long_name=f"cubebag {game_type.title}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=seen.IMPERFECT_INFORMATION if game_type.secret else seen.PERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=max(game_type.seats),
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": 2, **rules},
    )


def _load(description: str) -> Any:
    """Unpickling this function imports its module, which registers the games."""
    return pyspiel.load_game(description)


for _game_type in catalogue.GAMES.values():
    # The maker is a class. OpenSpiel frees its makers after Python has stopped, and a function
    # crashes.
    _maker = type(_game_type.title, (SpielGame,), {"game_type": _game_type})
    pyspiel.register_game(_declaration(_game_type), _maker)
