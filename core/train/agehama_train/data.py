"""Batches of the positions that `agehama-generate` wrote. Its `record.rs` has the same layout."""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from .model import GLOBAL_FEATURES, SPATIAL_FEATURES

HELD_OUT = 1024  # At most so many records at the start of each file, and a twentieth, are not trained on.


class Batch(NamedTuple):
    spatial: Tensor
    overall: Tensor
    legal: Tensor  # Of each point, then of the pass.
    policy: Tensor
    values: Tensor  # Win, loss, mean score, its standard deviation, lead.
    ownership: Tensor


def record_type(size: int) -> np.dtype[np.void]:
    points = size * size
    return np.dtype(
        [
            ("planes", "<u4", points),
            ("overall", "<f4", GLOBAL_FEATURES),
            ("values", "<f4", 5),
            ("policy", "<u2", points + 1),
            ("ownership", "i1", points),
        ]
    )


class Positions:
    """What a folder holds now. The generator may go on appending to it."""

    def __init__(self, folder: Path) -> None:
        self.files: dict[int, list[NDArray[np.void]]] = {}
        for path in sorted(folder.glob("*-*.bin")):
            size = int(path.name.partition("-")[0])
            if count := path.stat().st_size // record_type(size).itemsize:
                self.files.setdefault(size, []).append(np.memmap(path, record_type(size), "r", shape=count))
        if not self.files:
            raise ValueError(f"{folder} holds no positions")

    def __len__(self) -> int:
        return sum(len(file) for files in self.files.values() for file in files)

    def sample(self, points: int, random: np.random.Generator) -> Batch:
        """Positions of one size with about so many points in all, each turned at random."""
        sizes = sorted(self.files)
        shares = np.array([size**2 * sum(map(len, self.files[size])) for size in sizes], dtype=float)
        size = int(random.choice(sizes, p=shares / shares.sum()))
        files = [file[held_out(file) :] for file in self.files[size]]
        lengths = np.array([len(file) for file in files])
        counts = random.multinomial(max(1, points // size**2), lengths / lengths.sum())
        picked = [file[random.integers(len(file), size=n)] for file, n in zip(files, counts, strict=True)]
        records = np.concatenate(picked)
        return to_batch(records, size, random.integers(8, size=len(records)))

    def validation(self, size: int) -> Batch:
        records = np.concatenate([file[: held_out(file)] for file in self.files[size]])
        return to_batch(records, size, np.zeros(len(records), dtype=int))


def held_out(file: NDArray[np.void]) -> int:
    return min(HELD_OUT, len(file) // 20)


def to_batch(records: NDArray[np.void], size: int, symmetries: NDArray[Any]) -> Batch:
    grid = np.arange(size * size).reshape(size, size)
    orders = np.array([np.rot90(side, turns).ravel() for side in (grid, grid.T) for turns in range(4)])

    def turned(field: str) -> NDArray[Any]:
        return np.take_along_axis(records[field], orders[symmetries], axis=1)

    bits = np.unpackbits(
        turned("planes").view(np.uint8).reshape(-1, size, size, 4), axis=3, bitorder="little"
    )
    legal = bits[..., SPATIAL_FEATURES].reshape(len(records), -1)
    policy = np.concatenate([turned("policy"), records["policy"][:, -1:]], axis=1).astype(np.float32)
    return Batch(
        spatial=torch.from_numpy(bits[..., :SPATIAL_FEATURES].astype(np.float32)).permute(0, 3, 1, 2),
        overall=torch.from_numpy(records["overall"].copy()),
        legal=torch.from_numpy(np.pad(legal, ((0, 0), (0, 1)), constant_values=1).astype(bool)),
        policy=torch.from_numpy(policy / policy.sum(axis=1, keepdims=True)),
        values=torch.from_numpy(records["values"].copy()),
        ownership=torch.from_numpy(turned("ownership").astype(np.float32) / 127),
    )
