"""Teaches a network the small boards, on the processor, from the files that `agehama-label` writes.

Surveyed positions carry what is new. Kept ones carry the network's own answers, and hold the rest still.
"""

import random
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from . import reading, writing
from .gentle import GentleAdam
from .labels import ILLEGAL, SOFT_TEMPERATURE, WEIGHTS, Positions, losses
from .model import GLOBAL_FEATURES, POINTS_PER_UNIT, Model
from .replay import Replay

# How often each size is drawn. A step has one batch of each kind.
SIZES = {
    "surveyed": {2: 0.2, 3: 1, 4: 3, 5: 10, 6: 6},
    "kept": {5: 0.3, 6: 0.4, 7: 1.5, 9: 3, 13: 1.5, 19: 6},
}
POINTS_A_BATCH = 1100
KEPT_WEIGHT = 3
# The labels have no further scores, and it is the lead that they are for.
MEND_WEIGHTS = WEIGHTS | {"soft": 2.0, "ownership": 8.0, "lead": 0.15, "mean": 0.05, "rest": 0.0}
WARM_UP_STEPS = 30
REPORT_STEPS = 200


@dataclass(frozen=True)
class Mending:
    run: Path
    network: Path
    labels: Path
    name: str
    steps: int
    learning_rate: float = 5e-4
    probes: int = 150  # The batches from which the curvature is estimated.
    seed: int = 1


def read_positions(path: Path, size: int) -> Positions:
    area = size * size
    lengths = [area, GLOBAL_FEATURES, area + 1, area, 1, 1, 1, 1, 1]
    words = torch.from_numpy(np.fromfile(path, "<f4").reshape(-1, sum(lengths)))
    planes, overall, policy, ownership, win, loss, mean, stdev, lead = words.split(lengths, dim=1)
    before_softplus = (stdev / POINTS_PER_UNIT).clamp(1e-4, 20).expm1().log()
    results = [win, loss, (1 - win - loss).clamp(min=0)]
    scores = [mean / POINTS_PER_UNIT, before_softplus, lead / POINTS_PER_UNIT]
    return Positions(
        planes.contiguous().view(torch.int32).view(-1, size, size),
        overall,
        policy.log().clamp(min=ILLEGAL).log_softmax(1).half(),
        torch.cat([*results, *scores, torch.zeros(len(words), 3)], dim=1),
        (127 * ownership).round().to(torch.int8),
    )


def read_replays(folder: Path, kind: str) -> dict[int, Replay]:
    replays = {}
    for size in SIZES[kind]:
        parts = [read_positions(path, size) for path in sorted(folder.glob(f"{size}-{kind}-*.bin"))]
        if count := sum(len(part.planes) for part in parts):
            replays[size] = Replay(size, count, count, torch.device("cpu"))
            for part in parts:
                replays[size].add(part)
    if not replays:
        raise FileNotFoundError(f"{folder} has no {kind} positions")
    return replays


def batch_losses(
    model: Model, kind: str, replays: dict[int, Replay], chance: random.Random, turns: int
) -> tuple[int, torch.Tensor]:
    [size] = chance.choices(list(replays), [SIZES[kind][size] for size in replays])
    torch.manual_seed(chance.getrandbits(32))
    positions = replays[size].draw(min(48, POINTS_A_BATCH // size**2), turns)
    policies, *others = model(positions.planes, positions.overall)
    # A file has no soft policy of its own. Softening the first keeps its tail, from which weak ranks play.
    policies = torch.stack([policies[:, 0], policies[:, 0] / SOFT_TEMPERATURE], dim=1)
    return size, losses(positions, policies, *others)


def mend(plan: Mending) -> None:
    """Goes on from the run's checkpoint, if it has one."""
    model = reading.load(plan.network)
    replays = {kind: read_replays(plan.labels, kind) for kind in SIZES}
    weights = torch.tensor(list(MEND_WEIGHTS.values()))
    # The network differs a little from its own answer to a turned board, and that gives the gradients.
    chance = random.Random(plan.seed)
    probes = (batch_losses(model, "kept", replays["kept"], chance, 8)[1] for _ in range(plan.probes))
    optimiser = GentleAdam(model, (parts @ weights for parts in probes))
    plan.run.mkdir(parents=True, exist_ok=True)
    checkpoint, first = plan.run / "mending.pt", 0
    if checkpoint.exists():
        state = torch.load(checkpoint)
        model.load_state_dict(state["model"])
        optimiser.restore(state["optimiser"])
        first = state["steps"]
    seen: dict[str, list[torch.Tensor]] = defaultdict(list)
    for step in range(first, plan.steps):
        chance = random.Random(plan.seed << 32 | step)
        for kind, turns, weight in (("surveyed", 8, 1), ("kept", 1, KEPT_WEIGHT)):
            size, parts = batch_losses(model, kind, replays[kind], chance, turns)
            (weight * parts @ weights).backward()
            seen[f"{kind} {size}"].append(parts.detach())
        optimiser.step(plan.learning_rate * min((step + 1) / WARM_UP_STEPS, 1 - step / plan.steps))
        if (step + 1) % REPORT_STEPS == 0 or step + 1 == plan.steps:
            report(step + 1, seen)
            seen.clear()
            state = {"model": model.state_dict(), "optimiser": optimiser.state(), "steps": step + 1}
            torch.save(state, checkpoint.with_suffix(".partial"))
            checkpoint.with_suffix(".partial").replace(checkpoint)
            writing.save(model, plan.name, plan.run / "network.bin.gz")


def report(steps: int, seen: dict[str, list[torch.Tensor]]) -> None:
    means = {
        name: dict(zip(WEIGHTS, torch.stack(parts).mean(0), strict=True)) for name, parts in seen.items()
    }
    shown = (f"{name}: {of['policy']:.3f} {of['lead']:.2f}" for name, of in sorted(means.items()))
    print(f"step {steps}, losses of policy and lead | {' | '.join(shown)}", flush=True)
