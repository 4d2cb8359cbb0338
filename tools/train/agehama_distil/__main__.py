"""Trains the embedded network. Run again with the same folder, a command goes on from its checkpoint."""

import argparse
from pathlib import Path

from .mend import Mending, mend
from .student import Shape
from .train import Plan, Trainer


def main() -> None:
    parser = argparse.ArgumentParser(prog="agehama_distil", description=__doc__)
    shared = argparse.ArgumentParser(add_help=False)
    shared.add_argument("run", type=Path, help="the folder for the checkpoint and network.bin.gz")
    shared.add_argument("--name", default=Plan.name)
    shared.add_argument("--seed", type=int, default=Plan.seed)
    commands = parser.add_subparsers(dest="command", required=True)

    distil = commands.add_parser("distil", parents=[shared], help="learn from a teacher, on a GPU")
    distil.add_argument("--teacher", type=Path, required=True)
    distil.add_argument("--library", type=Path, required=True, help="the built crate agehama-games")
    distil.add_argument("--seconds", type=float, required=True, help="for all that is left, with compiling")
    distil.add_argument("--blocks", required=True, help="as student.Shape describes them")
    distil.add_argument("--channels", type=int, required=True)
    distil.add_argument("--middle", type=int, required=True)
    distil.add_argument("--start-from", type=Path, help="a network of that shape, in place of random weights")
    distil.add_argument("--learning-rate", type=float, default=Plan.learning_rate)
    distil.add_argument("--reuse", type=float, default=Plan.reuse, help="samples for each label")

    mending = commands.add_parser("mend", parents=[shared], help="learn the small boards, on the processor")
    mending.add_argument("--network", type=Path, required=True)
    mending.add_argument("--labels", type=Path, required=True, help="the folder that agehama-label filled")
    mending.add_argument("--steps", type=int, required=True)
    mending.add_argument("--learning-rate", type=float, default=Mending.learning_rate)

    options = vars(parser.parse_args())
    if options.pop("command") == "mend":
        mend(Mending(**options))
    else:
        shape = Shape(options.pop("blocks"), options.pop("channels"), options.pop("middle"))
        Trainer(Plan(shape=shape, **options)).train()


if __name__ == "__main__":
    main()
