"""Trains a network on labelled positions. Run again with the same options, it goes on from its checkpoint."""

import argparse
from pathlib import Path

import torch

from .train import Plan, Trainer


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m agehama_train", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that agehama-generate writes")
    parser.add_argument("run", type=Path, help="a folder for checkpoint.pt and network.bin.gz")
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--start-from", type=Path, help="a network that this program wrote, to train further")
    parser.add_argument(
        "--blocks", type=int, default=Plan.blocks, help="more than --start-from has are added"
    )
    parser.add_argument("--channels", type=int, default=Plan.channels, help="unless there is --start-from")
    parser.add_argument("--points", type=int, default=Plan.points, help="board points in a batch")
    parser.add_argument("--learning-rate", type=float, default=Plan.learning_rate)
    parser.add_argument("--seed", type=int, default=Plan.seed)
    parser.add_argument("--device", default=Plan.device, help="such as cuda")
    parser.add_argument(
        "--bf16", action="store_true", help="quicker only where the processor has it natively"
    )
    parser.add_argument("--threads", type=int, default=1)
    options = vars(parser.parse_args())
    torch.set_num_threads(options.pop("threads"))
    try:
        Trainer(Plan(**options)).train()
    except (OSError, ValueError) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
