"""Engines that speak GTP, and a game between two of them."""

import shlex
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

COLUMNS = "ABCDEFGHJKLMNOPQRST"


@dataclass(frozen=True)
class Terms:
    size: int
    komi: float = 7.5
    handicap: int = 0
    rules: str = "chinese"


class Engine:
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self.process = process

    def ask(self, command: str) -> str:
        assert self.process.stdin and self.process.stdout
        print(command, file=self.process.stdin, flush=True)
        reply = "".join(iter(self._line, "\n"))
        if not reply.startswith("="):
            raise ValueError(f"{command}: {reply.strip()}")
        return reply[1:].strip()

    def _line(self) -> str:
        assert self.process.stdout
        line = self.process.stdout.readline()
        if not line:
            raise EOFError(f"{self.process.args!r} has ended")
        return line

    def start(self, terms: Terms) -> None:
        self.ask(f"boardsize {terms.size}")
        self.ask("clear_board")
        if self.ask("known_command kgs-rules") == "true":
            self.ask(f"kgs-rules {terms.rules}")
        self.ask(f"komi {terms.komi}")
        if terms.handicap:
            self.ask(f"fixed_handicap {terms.handicap}")


@contextmanager
def running(command: str) -> Iterator[Engine]:
    words = shlex.split(command)
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        yield Engine(process)


def play(black: Engine, white: Engine, terms: Terms) -> list[str]:
    """The moves of a whole game. The last may be `resign`."""
    black.start(terms)
    white.start(terms)
    moves: list[str] = []
    while moves[-2:] != ["pass", "pass"] and len(moves) < 3 * terms.size**2:
        colour = colour_of(len(moves), terms)
        mover, other = (black, white) if colour == "b" else (white, black)
        moves.append(mover.ask(f"genmove {colour}").lower())
        if moves[-1] == "resign":
            break
        try:
            other.ask(f"play {colour} {moves[-1]}")
        except ValueError:
            # The engines disagree about superko, so the board counts as it stands.
            return moves[:-1]
    return moves


def colour_of(move: int, terms: Terms) -> str:
    """Who plays the move with this index."""
    return "bw"[(move + (terms.handicap > 0)) % 2]


def black_lead(referee: Engine, moves: list[str], terms: Terms) -> float:
    """By the referee's count. A resignation counts as half of the board."""
    if moves[-1] == "resign":
        return terms.size**2 / (2 if colour_of(len(moves), terms) == "b" else -2)
    referee.start(terms)
    for number, move in enumerate(moves):
        referee.ask(f"play {colour_of(number, terms)} {move}")
    winner, _, margin = referee.ask("final_score").partition("+")
    return {"B": 1, "W": -1}.get(winner, 0) * float(margin or 0)
