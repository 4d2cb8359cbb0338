"""The training loop, and its checkpoints."""

import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from . import katago_file
from .data import Batch, Positions
from .losses import losses, total
from .model import Model

WARM_UP_STEPS = 200
CHECKPOINT_STEPS = 500


@dataclass(frozen=True)
class Plan:
    data: Path
    run: Path
    steps: int
    start_from: Path | None = None
    blocks: int = 6
    channels: int = 64
    points: int = 8192
    learning_rate: float = 1.1e-3
    seed: int = 0
    device: str = "cpu"
    bf16: bool = False


class Trainer:
    def __init__(self, plan: Plan) -> None:
        torch.manual_seed(plan.seed)
        self.plan, self.step = plan, 0
        self.model = (
            katago_file.load(plan.start_from) if plan.start_from else Model(plan.blocks, plan.channels)
        )
        self.model.grow(plan.blocks)
        self.model.to(plan.device)
        matrices = [p for p in self.model.parameters() if p.ndim == 2 and min(p.shape) >= 16]
        others = [p for p in self.model.parameters() if all(p is not matrix for matrix in matrices)]
        self.optimisers: list[torch.optim.Optimizer] = [
            torch.optim.Muon(matrices, weight_decay=0.08, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(others, betas=(0.9, 0.99), weight_decay=0),
        ]
        self.checkpoint = plan.run / "checkpoint.pt"
        if self.checkpoint.exists():
            self.restore()

    def train(self, until: int | None = None) -> None:
        """Runs the plan, or its steps before `until`. The data is looked at anew after each checkpoint."""
        last = min(self.plan.steps, until or self.plan.steps)
        while self.step < last:
            positions, start = Positions(self.plan.data), time.monotonic()
            for _ in range(min(CHECKPOINT_STEPS, last - self.step)):
                self.learn(
                    positions.sample(self.plan.points, np.random.default_rng([self.plan.seed, self.step]))
                )
                self.step += 1
            self.save()
            seconds = time.monotonic() - start
            print(
                f"step {self.step}, {len(positions)} positions, {seconds:.0f} s;",
                self.validate(positions),
                flush=True,
            )

    def learn(self, batch: Batch) -> None:
        total(self.losses(batch)).backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(self.model.parameters(), 5.0, error_if_nonfinite=True)
        # Level for the first half, then down to nothing.
        share = min(1.0, (self.step + 1) / WARM_UP_STEPS, 2 * (1 - self.step / self.plan.steps))
        for optimiser in self.optimisers:
            for group in optimiser.param_groups:
                group["lr"] = share * self.plan.learning_rate
            optimiser.step()
            optimiser.zero_grad()

    def losses(self, batch: Batch) -> dict[str, torch.Tensor]:
        batch = Batch(*(tensor.to(self.plan.device) for tensor in batch))
        with torch.autocast(batch.spatial.device.type, torch.bfloat16, enabled=self.plan.bf16):
            outputs = self.model(batch.spatial, batch.overall)
        return losses(outputs, batch)

    @torch.no_grad()
    def validate(self, positions: Positions) -> str:
        return "; ".join(
            f"{size}x{size} "
            + " ".join(f"{name} {loss:.4f}" for name, loss in self.losses(positions.validation(size)).items())
            for size in (9, 19)
            if size in positions.files
        )

    def save(self) -> None:
        self.plan.run.mkdir(parents=True, exist_ok=True)
        name = f"agehama-b{len(self.model.blocks)}c{self.model.channels}"
        katago_file.save(self.model, name, self.plan.run / "network.bin.gz")
        optimisers = [optimiser.state_dict() for optimiser in self.optimisers]
        partial = self.checkpoint.with_suffix(".partial")
        torch.save({"step": self.step, "model": self.model.state_dict(), "optimisers": optimisers}, partial)
        partial.replace(self.checkpoint)

    def restore(self) -> None:
        state = torch.load(self.checkpoint, map_location=self.plan.device)
        self.step = state["step"]
        self.model.load_state_dict(state["model"])
        for optimiser, saved in zip(self.optimisers, state["optimisers"], strict=True):
            optimiser.load_state_dict(saved)
