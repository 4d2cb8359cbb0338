"""Labelled positions of one size, in the device's memory."""

import torch

from .labels import Positions
from .model import GLOBAL_FEATURES


class Replay:
    def __init__(self, size: int, capacity: int, least_window: int, device: torch.device) -> None:
        self.size, self.capacity, self.least_window, self.device = size, capacity, least_window, device
        area = size * size
        self.stored = Positions(
            torch.zeros(capacity, size, size, dtype=torch.int32, device=device),
            torch.zeros(capacity, GLOBAL_FEATURES, device=device),
            torch.zeros(capacity, area + 1, dtype=torch.float16, device=device),
            torch.zeros(capacity, 9, device=device),
            torch.zeros(capacity, area, dtype=torch.int8, device=device),
        )
        self.count = torch.zeros((), dtype=torch.int64, device=device)
        self.added = 0  # As `count`, but known without waiting for the device.
        self.drawn = 0
        points = torch.arange(area, device=device).view(size, size)
        turned = torch.stack(
            [board.rot90(turns).flatten() for board in (points, points.T) for turns in range(4)]
        )
        self.symmetries = torch.nn.functional.pad(turned, (0, 1), value=area)

    def clear(self) -> None:
        self.count.zero_()

    def add(self, positions: Positions) -> None:
        rows = (self.count + torch.arange(len(positions.planes), device=self.device)) % self.capacity
        for store, values in zip(self.stored, positions, strict=True):
            store.index_copy_(0, rows, values)
        self.count += len(rows)

    def draw(self, count: int, turns: int = 8) -> Positions:
        """From the newer half, so that the first positions are not used most. Each takes one of `turns`."""
        window = (self.count // 2).clamp(self.least_window, self.capacity).minimum(self.count)
        back = (torch.rand(count, device=self.device, dtype=torch.float64) * window).long()
        rows = (self.count - 1 - back) % self.capacity
        planes, overall, policy, scalars, ownership = (store.index_select(0, rows) for store in self.stored)
        moves = self.symmetries[torch.randint(turns, (count,), device=self.device)]
        points = moves[:, :-1]
        planes = planes.flatten(1).gather(1, points).view_as(planes)
        return Positions(planes, overall, policy.gather(1, moves), scalars, ownership.gather(1, points))
